import PlatenModel

/// Scales small blocks of an image, down first and then across. Each new pixel is the mean of the area that it
/// covers, or of one old pixel's area where it is smaller, which comes to linear interpolation.
struct Resampler {
    /// A block is level, so a sloping line is followed in steps of this many columns.
    static let columnsAtOnce = 32
    /// In old pixels. This much is read on each side of a block, for the new pixels that reach past it.
    private static let margin = 2.0

    private let pitch: (across: Double, down: Double)
    private let height: Int
    /// The block's old columns, each at its new height.
    private var columns: [UInt8] = []
    /// A row and a column on their way, in 256ths of a level.
    private var row: [UInt16] = []
    private var column: [UInt16]

    init(pitch: (across: Double, down: Double), height: Int) {
        self.pitch = pitch
        self.height = height
        column = Array(repeating: 0, count: height)
    }

    /// Fills some columns of a feature map with the levels of the image from `corner` on. Past the
    /// image's edges, its last pixels repeat.
    mutating func fill(_ target: Range<Int>, of values: inout [UInt8], from image: Raster, at corner: Point) {
        let height = height
        let pitch = pitch
        let size = image.size
        let left = Int(corner.x - Self.margin).clamped(to: 0...size.width - 1)
        let right = Int(corner.x + Double(target.count) * pitch.across + Self.margin).clamped(to: left + 1...size.width)
        let count = right - left
        if row.count < count {
            row = Array(repeating: 0, count: count)
            columns = Array(repeating: 0, count: count * height)
        }
        precondition(target.lowerBound >= 0 && target.upperBound * height <= values.count)
        columns.withUnsafeMutableBufferPointer { columns in
            row.withUnsafeMutableBufferPointer { row in
                image.bytes.withUnsafeBufferPointer { pixels in
                    for y in 0..<height {
                        for x in 0..<count { row[x] = 0 }
                        let center = corner.y + (Double(y) + 0.5) * pitch.down
                        Self.forEachShare(around: center, pitch: pitch.down) { old, share in
                            let start = old.clamped(to: 0...size.height - 1) * size.width + left
                            for x in 0..<count { row[x] &+= UInt16(pixels[start &+ x]) &* share }
                        }
                        for x in 0..<count { columns[x &* height &+ y] = UInt8(truncatingIfNeeded: row[x] >> 8) }
                    }
                }
            }
            values.withUnsafeMutableBufferPointer { values in
                column.withUnsafeMutableBufferPointer { column in
                    for x in 0..<target.count {
                        for y in 0..<height { column[y] = 0 }
                        let center = corner.x + (Double(x) + 0.5) * pitch.across
                        Self.forEachShare(around: center, pitch: pitch.across) { old, share in
                            let start = (old - left).clamped(to: 0...count - 1) * height
                            for y in 0..<height { column[y] &+= UInt16(columns[start &+ y]) &* share }
                        }
                        let first = (target.lowerBound + x) * height
                        for y in 0..<height { values[first &+ y] = UInt8(truncatingIfNeeded: column[y] >> 8) }
                    }
                }
            }
        }
    }

    /// The old pixels that a new one covers, and how many 256ths of it each makes.
    @inline(__always)
    private static func forEachShare(around center: Double, pitch: Double, _ take: (Int, UInt16) -> Void) {
        let length = max(1, pitch)
        let start = center - length / 2
        let gain = 256 / length
        // The offset makes the conversion, which cuts towards zero, round down.
        var old = Int(start + 65536) - 65536
        var given = 0
        while given < 256 {
            let reached = min(256, Int((Double(old + 1) - start) * gain + 0.5))
            take(old, UInt16(truncatingIfNeeded: reached - given))
            old += 1
            given = reached
        }
    }
}
