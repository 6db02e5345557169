import PlatenImaging
import PlatenModel

/// The two pages of an open book.
struct Spread {
    /// One of the pages, in the scan's pixels.
    struct Half {
        let region: Box
        /// What lies in the region and belongs to the other page, where the spine is not straight.
        let partsOfOtherPage: [Box]
    }

    /// The left and the right page as the scan shows them, or the bottom and the top one if the book lies on its side.
    let halves: [Half]
    private let isSideways: Bool

    /// Two pages side by side are at least this many times as wide as they are high.
    private static let leastAspect = Ratio(11, 10)
    /// With fewer letters there are spaces everywhere, and none is known to be the spine.
    private static let leastLetters = 20

    /// Nil if the picture is not wider than it is high, as its text runs, or if text runs through its middle.
    init?(_ gray: Raster, glyphs: Glyphs) {
        isSideways = glyphs.seemSideways
        let turn = Orientation(quarterTurns: isSideways ? 1 : 0)
        let size = turn.apply(to: gray.size)
        guard size.width >= Self.leastAspect * size.height, glyphs.boxes.count >= Self.leastLetters else { return nil }
        let toUpright = Correction(turn: turn, size: size).transform(from: gray.size)
        let skew = glyphs.applying(toUpright).roughSkew
        let straight = glyphs.applying(Correction(turn: turn, skew: skew, size: size).transform(from: gray.size))
        guard let spine = Spine(between: straight, width: size.width) else { return nil }
        let book = UprightBook(scan: gray, size: size, toScan: toUpright.inverse, slope: skew.sine / skew.cosine)
        guard let halves = book.halves(at: spine) else { return nil }
        self.halves = halves
    }

    /// Whether the second half is the first page, given the turn that made the pages upright.
    func isReversed(afterTurningBy degrees: Int) -> Bool { degrees == (isSideways ? 270 : 180) }
}

/// The scan of a book, seen with its lines running across. Its spine may still lean.
private struct UprightBook {
    let scan: Raster
    let size: PixelSize
    let toScan: Transform
    /// The columns that the spine moves for each row.
    let slope: Double

    /// In pixels. A leaning spine is followed in steps this high.
    private static let bandHeight = 16
    /// Of the book's width. The fold's shadow is no wider than this. Anything wider is a picture.
    private static let widestShadow = Ratio(1, 25)
    /// A pixel of the shadow is darker than mid-gray.
    private static let shadowLevel: UInt8 = 128

    private var bandTops: StrideTo<Int> { stride(from: 0, to: size.height, by: Self.bandHeight) }

    /// The pages on both sides of the spine. The fold's shadow belongs to neither.
    func halves(at spine: Spine) -> [Spread.Half]? {
        let shadow = shadow(at: spine)
        // A pixel more is left out on each side of the shadow.
        let leftPageEnd = shadow?.first.map { $0 - 1 } ?? Int(spine.middle)
        let rightPageStart = shadow?.last.map { $0 + 2 } ?? Int(spine.middle)
        let right = max(column(leftPageEnd, at: 0), column(leftPageEnd, at: size.height))
        let left = min(column(rightPageStart, at: 0), column(rightPageStart, at: size.height))
        guard (1..<size.width).contains(left), (1..<size.width).contains(right) else { return nil }

        let leftPage = Spread.Half(
            region: toScan.apply(to: Box(left: 0, top: 0, right: right, bottom: size.height)),
            partsOfOtherPage: bandTops.map { band(at: $0, left: column(leftPageEnd, at: $0), right: right) })
        let rightPage = Spread.Half(
            region: toScan.apply(to: Box(left: left, top: 0, right: size.width, bottom: size.height)),
            partsOfOtherPage: bandTops.map { band(at: $0, left: left, right: column(rightPageStart, at: $0)) })
        return [leftPage, rightPage]
    }

    /// The columns of the fold's shadow, halfway down.
    private func shadow(at spine: Spine) -> ArraySlice<Int>? {
        let widest = Self.widestShadow.of(size.width)
        let first = max(Int(spine.space.lowerBound), Int(spine.middle) - 2 * widest)
        let last = min(Int(spine.space.upperBound), Int(spine.middle) + 2 * widest)
        let darkStripes = Array(first...last).split { !isMostlyDark(column: $0) }
        return darkStripes.filter { $0.count <= widest }.max { $0.count < $1.count }
    }

    private func isMostlyDark(column x: Int) -> Bool {
        let points = bandTops.map { toScan.apply(to: Point(x: Double(column(x, at: $0)), y: Double($0) + 0.5)) }
        let dark = points.count { (scan.level(at: $0) ?? .max) < Self.shadowLevel }
        return 2 * dark > points.count
    }

    /// Where a line along the spine, which is at `x` halfway down, crosses a row.
    private func column(_ x: Int, at row: Int) -> Int { x + Int(nearest: slope * (Double(row) - size.center.y)) }

    /// A part of a band, in the scan's pixels.
    private func band(at top: Int, left: Int, right: Int) -> Box {
        toScan.apply(to: Box(left: left, top: top, right: right, bottom: top + Self.bandHeight))
    }
}
