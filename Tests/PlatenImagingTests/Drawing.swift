import PlatenImaging
import PlatenModel

extension Box {
    init(x: Int, y: Int, width: Int, height: Int) {
        self.init(left: x, top: y, right: x + width, bottom: y + height)
    }
}

extension Raster {
    /// White paper with black boxes on it.
    init(width: Int, height: Int, black boxes: [Box]) {
        self.init(white: PixelSize(width: width, height: height))
        for box in boxes { erase(box, to: 0) }
    }

    /// White paper that is black at the pixels of `box` for which `isInk` holds.
    init(_ size: PixelSize, in box: Box, where isInk: (_ x: Int, _ y: Int) -> Bool) {
        self.init(white: size)
        for y in box.top..<box.bottom {
            for x in box.left..<box.right where isInk(x, y) { bytes[y * size.width + x] = 0 }
        }
    }

    /// A small image in which about the given share of the pixels is black.
    init(noiseWithSeed seed: Int, share: Double) {
        var random = SeededGenerator(seed: UInt64(seed))
        let size = PixelSize(width: 17 + seed % 23, height: 21)
        self.init(size, in: size.box) { _, _ in Double.random(in: 0..<1, using: &random) < share }
    }

    var ink: InkRuns { InkRuns(self, below: 128) }

    subscript(x: Int, y: Int) -> UInt8 { bytes[y * size.width + x] }
}

extension InkRuns {
    /// Each pixel as `[x, y]`.
    var pixels: Set<[Int]> { Set(runs.flatMap { run in (run.start..<run.end).map { [Int($0), Int(run.row)] } }) }
}

/// The boxes of letters 12 by 20 pixels, in lines 60 pixels apart.
func letterBoxes(lines: Int, lettersInLine: Int) -> [Box] {
    (0..<lines).flatMap { line in
        (0..<lettersInLine).map { Box(x: 20 + 16 * $0, y: 20 + 60 * line, width: 12, height: 20) }
    }
}
