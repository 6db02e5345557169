/// The two pages of an open book.
struct Spread {
    struct Half {
        let region: Box
        /// What belongs to the other page, where the spine is not straight.
        let foreign: [Box]
    }

    /// Left and right as the scan shows them, or bottom and top if the book lies on its side.
    let halves: [Half]
    private let isSideways: Bool

    /// The share of the width within which the spine may lie.
    private static let middle = 0.36...0.64
    /// In letter heights.
    private static let narrowestSpine = 2.0

    /// Nil if the picture is not wider than it is high, as its text runs, or if text runs through its middle.
    init?(_ glyphs: Glyphs, size: PixelSize) {
        isSideways = glyphs.seemSideways
        let turn = Orientation(quarterTurns: isSideways ? 1 : 0)
        let upright = turn.apply(to: size)
        let turning = Correction(turn: turn, size: upright).transform(from: size)
        guard 10 * upright.width >= 11 * upright.height, glyphs.boxes.count >= 20 else { return nil }
        let skew = glyphs.applying(turning).roughSkew
        let straight = glyphs.applying(Correction(turn: turn, skew: skew, size: upright).transform(from: size))
        guard let spine = Self.spine(in: straight, width: upright.width) else { return nil }

        let slope = skew.sine / skew.cosine
        func place(at row: Int) -> Int { Int(nearest: spine + slope * (Double(row) - upright.center.y)) }
        let (ends, bands) = ([place(at: 0), place(at: upright.height)].sorted(), stride(from: 0, to: upright.height, by: 16))
        guard ends[0] > 0, ends[1] < upright.width else { return nil }
        func box(_ left: Int, _ top: Int, _ right: Int, _ bottom: Int) -> Box {
            turning.inverse.apply(to: Rectangle(Box(left: left, top: top, right: right, bottom: bottom))).box
        }
        halves = [
            Half(region: box(0, 0, ends[1], upright.height), foreign: bands.map { box(place(at: $0), $0, ends[1], $0 + 16) }),
            Half(region: box(ends[0], 0, upright.width, upright.height), foreign: bands.map { box(ends[0], $0, place(at: $0), $0 + 16) }),
        ]
    }

    /// Whether the second half is the first page, given the turn that made the pages upright.
    func isReversed(afterTurningBy degrees: Int) -> Bool { degrees == (isSideways ? 270 : 180) }

    /// The middle of the widest space between letters. Beside an empty page it is the middle of the picture.
    private static func spine(in glyphs: Glyphs, width: Int) -> Double? {
        let step = max(1, (glyphs.letterHeight ?? 1) / 2)
        var counts = [Int](repeating: 0, count: Int(Double(width) / step) + 1)
        for box in glyphs.runs.filter({ $0.count >= 3 }).joined() where (0..<Double(width)).contains(box.center.x) {
            counts[Int(box.center.x / step)] += 1
        }
        let usual = counts.filter { $0 > 0 }.quantile(0.5) ?? 0
        let allowed = middle.lowerBound * Double(width)...middle.upperBound * Double(width)
        let spaces = counts.indices.split { 12 * counts[$0] > usual }
            .map { Double($0.lowerBound) * step...Double($0.upperBound) * step }
            .filter { $0.overlaps(allowed) && $0.upperBound - $0.lowerBound >= 2 * narrowestSpine * step }
        func length(_ space: ClosedRange<Double>) -> Double { space.clamped(to: allowed).upperBound - space.clamped(to: allowed).lowerBound }
        guard let space = spaces.max(by: { length($0) < length($1) }) else { return nil }
        let center = (space.lowerBound + space.upperBound) / 2
        return space.upperBound - space.lowerBound < Double(width) / 4
            ? center : (Double(width) / 2).clamped(to: space.lowerBound + step...space.upperBound - step)
    }
}
