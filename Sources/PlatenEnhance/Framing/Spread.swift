import PlatenImaging
import PlatenModel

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
    init?(_ gray: Raster, glyphs: Glyphs) {
        let size = gray.size
        isSideways = glyphs.seemSideways
        let turn = Orientation(quarterTurns: isSideways ? 1 : 0)
        let upright = turn.apply(to: size)
        let turning = Correction(turn: turn, size: upright).transform(from: size)
        guard 10 * upright.width >= 11 * upright.height, glyphs.boxes.count >= 20 else { return nil }
        let skew = glyphs.applying(turning).roughSkew
        let straight = glyphs.applying(Correction(turn: turn, skew: skew, size: upright).transform(from: size))
        guard let spine = Self.spine(in: straight, width: upright.width) else { return nil }

        let slope = skew.sine / skew.cosine
        func place(_ x: Int, at row: Int) -> Int { x + Int(nearest: slope * (Double(row) - upright.center.y)) }
        let bands = stride(from: 0, to: upright.height, by: 16)
        func isShadow(_ x: Int) -> Bool {
            let points = bands.map {
                turning.inverse.apply(to: Point(x: Double(place(x, at: $0)), y: Double($0) + 0.5))
            }
            return 2 * points.count { gray.level(at: $0) ?? 255 < 128 } > points.count
        }
        // The fold's shadow belongs to neither page. Anything wider is a picture.
        let (reach, middle) = (upright.width / 25, Int(spine.middle))
        let near =
            max(Int(spine.space.lowerBound), middle - 2 * reach)...min(Int(spine.space.upperBound), middle + 2 * reach)
        let shadow = Array(near).split { !isShadow($0) }.filter { $0.count <= reach }.max { $0.count < $1.count }
        let (end, start) = (shadow?.first.map { $0 - 1 } ?? middle, shadow?.last.map { $0 + 2 } ?? middle)
        let right = max(place(end, at: 0), place(end, at: upright.height))
        let left = min(place(start, at: 0), place(start, at: upright.height))
        guard (1..<upright.width).contains(left), (1..<upright.width).contains(right) else { return nil }
        func box(_ left: Int, _ top: Int, _ right: Int, _ bottom: Int) -> Box {
            turning.inverse.apply(to: Box(left: left, top: top, right: right, bottom: bottom))
        }
        halves = [
            Half(
                region: box(0, 0, right, upright.height),
                foreign: bands.map { box(place(end, at: $0), $0, right, $0 + 16) }),
            Half(
                region: box(left, 0, upright.width, upright.height),
                foreign: bands.map { box(left, $0, place(start, at: $0), $0 + 16) }),
        ]
    }

    /// Whether the second half is the first page, given the turn that made the pages upright.
    func isReversed(afterTurningBy degrees: Int) -> Bool { degrees == (isSideways ? 270 : 180) }

    /// The middle of the widest space between letters. Beside an empty page it is the middle of the picture.
    private static func spine(in glyphs: Glyphs, width: Int) -> (middle: Double, space: ClosedRange<Double>)? {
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
        func length(_ space: ClosedRange<Double>) -> Double {
            space.clamped(to: allowed).upperBound - space.clamped(to: allowed).lowerBound
        }
        guard let space = spaces.max(by: { length($0) < length($1) }) else { return nil }
        let center = (space.lowerBound + space.upperBound) / 2
        let isWide = space.upperBound - space.lowerBound >= Double(width) / 4
        return (
            isWide ? (Double(width) / 2).clamped(to: space.lowerBound + step...space.upperBound - step) : center, space
        )
    }
}
