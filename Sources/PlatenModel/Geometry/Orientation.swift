/// One of the eight ways to lay an image down: mirrored left to right or not, and then turned.
package struct Orientation: Hashable, Sendable, Codable {
    /// Clockwise, from 0 to 3.
    package let quarterTurns: Int
    package let isMirrored: Bool

    package init(quarterTurns: Int, isMirrored: Bool = false) {
        self.quarterTurns = quarterTurns & 3
        self.isMirrored = isMirrored
    }

    /// What the orientation tag of EXIF and TIFF asks for. A value out of range asks for nothing.
    package init(tag: Int) {
        let turns = [3: 2, 4: 2, 5: 3, 6: 1, 7: 1, 8: 3]
        self.init(quarterTurns: turns[tag] ?? 0, isMirrored: [2, 4, 5, 7].contains(tag))
    }

    /// The orientation in which `transform` lays an image down, or nil if it also tilts the image.
    package init?(of transform: Transform) {
        let across = abs(transform.a) + abs(transform.c)
        let down = abs(transform.b) + abs(transform.d)
        let shape = [transform.a / across, transform.b / down, transform.c / across, transform.d / down]
        let match = (1...8).map(Orientation.init(tag:)).first { candidate in
            zip(candidate.transform.entries, shape).allSatisfy { abs($0 - $1) < Self.negligibleTilt }
        }
        guard let match else { return nil }
        self = match
    }

    /// As a slope. PDFs round their matrices, and this is under half a pixel across a page.
    private static let negligibleTilt = 1e-4

    package static let upright = Orientation(quarterTurns: 0)

    package var swapsAxes: Bool { quarterTurns % 2 == 1 }

    /// The map of the unit square onto itself, with y pointing down.
    package var transform: Transform {
        let quarterTurn = Transform(0, 1, -1, 0, 1, 0)
        let start = isMirrored ? Transform(-1, 0, 0, 1, 1, 0) : .identity
        return (0..<quarterTurns).reduce(start) { map, _ in map.then(quarterTurn) }
    }

    package func apply(to size: PixelSize) -> PixelSize { swapsAxes ? size.transposed : size }
}
