package import PlatenModel

extension Raster {
    /// Less contrast than this is no print.
    private static let leastPrintContrast = 40

    /// The mean width in pixels of the strokes in a box of a gray image, dark on light or light on dark: their area
    /// over half their outline. Nil if there are none.
    package func strokeWidth(in box: Box) -> Double? {
        guard let area = box.expanded(x: 1, y: 1).intersection(size.box) else { return nil }
        var part = cropped(to: area)
        let width = part.width
        guard let paper = (part.bytes.prefix(width) + part.bytes.suffix(width)).quantile(0.5) else { return nil }
        return part.bytes.withUnsafeMutableBufferPointer { buffer in
            let ink = buffer
            var contrast: UInt8 = 0
            for index in ink.indices {
                let difference = max(ink[index], paper) &- min(ink[index], paper)
                ink[index] = difference
                contrast = max(contrast, difference)
            }
            guard contrast >= Self.leastPrintContrast else { return nil }
            var mass = 0
            var outline = 0
            for start in stride(from: width, to: ink.count, by: width) {
                let row = Self.measure(ink, in: start..<start + width, above: contrast / 2)
                mass += Int(row.mass)
                outline += Int(row.outline)
            }
            return outline == 0 ? nil : 2 * Double(mass) / Double(contrast) / Double(outline)
        }
    }

    /// A row's ink, and how often it differs from that to the left and above.
    private static func measure(_ ink: UnsafeMutableBufferPointer<UInt8>, in row: Range<Int>, above half: UInt8)
        -> (mass: UInt32, outline: UInt32)
    {
        var mass: UInt32 = 0
        var outline: UInt32 = 0
        let width = row.count
        for index in row {
            let isInk: UInt8 = ink[index] > half ? 1 : 0
            let isLeftInk: UInt8 = ink[index &- 1] > half ? 1 : 0
            let isUpperInk: UInt8 = ink[index &- width] > half ? 1 : 0
            mass &+= UInt32(ink[index])
            outline &+= UInt32((isInk ^ isLeftInk) &+ (isInk ^ isUpperInk))
        }
        return (mass, outline)
    }
}
