import PlatenImaging
import PlatenModel
import Testing

@testable import PlatenEnhance

@Suite struct FramingTests {
    private let corners = [Point(x: 60, y: 40), Point(x: 270, y: 55), Point(x: 250, y: 200), Point(x: 40, y: 180)]

    /// A dark table that is light where `isLight` holds.
    private func photo(isLight: (Point) -> Bool) -> Raster {
        let size = PixelSize(width: 320, height: 240)
        let points = (0..<size.area).map { Point(x: Double($0 % 320) + 0.5, y: Double($0 / 320) + 0.5) }
        return Raster(size: size, bytes: points.map { isLight($0) ? 220 : 70 })
    }

    /// Ten lines of letters in each of the given ranges of columns.
    private func letters(in columns: Range<Int>...) -> Glyphs {
        let lefts = columns.flatMap { stride(from: $0.lowerBound, to: $0.upperBound, by: 10) }
        return Glyphs((0..<10).flatMap { line in lefts.map { Box(x: $0, y: 50 + 40 * line, width: 8, height: 12) } })
    }

    @Test func aSheetsCornersAreFound() throws {
        let found = try #require(SheetFinder(photo(isLight: Quadrilateral(corners).contains)).sheet)
        for (corner, expected) in zip(found.corners, corners) { #expect(corner.distance(to: expected) < 2) }
    }

    @Test func aPlateAGlintAndAFullPageAreNoSheets() {
        let center = Point(x: 160, y: 120)
        #expect(SheetFinder(photo { $0.distance(to: center) < 90 }).sheet == nil)
        #expect(SheetFinder(photo { max(abs($0.x - center.x), abs($0.y - center.y)) < 20 }).sheet == nil)
        #expect(SheetFinder(photo { _ in true }).sheet == nil)
    }

    @Test func aFoldedCornerComesOutWhereItWouldHaveBeen() {
        let square = [Point(x: 0, y: 0), Point(x: 100, y: 0), Point(x: 100, y: 100), Point(x: 0, y: 100)]
        let folded = [square[0], Point(x: 80, y: 0), Point(x: 100, y: 20), square[2], square[3]]
        #expect(Quadrilateral.corners(enclosing: folded) == square)
    }

    @Test func theSpineIsInTheMiddleOfTheSpaceBetweenThePages() throws {
        let spine = try #require(Spine(between: letters(in: 40..<380, 460..<760), width: 800))
        #expect(abs(spine.middle - 420) <= 6)
    }

    @Test func besideAnEmptyPageTheSpineIsInTheMiddleOfThePicture() {
        #expect(Spine(between: letters(in: 40..<340), width: 800)?.middle == 400)
    }

    @Test func textAcrossTheMiddleLeavesNoSpine() {
        #expect(Spine(between: letters(in: 40..<760), width: 800) == nil)
    }

    @Test func theFoldsShadowBelongsToNeitherPage() throws {
        var scan = Raster(white: PixelSize(width: 800, height: 500))
        scan.erase(Box(left: 390, top: 0, right: 410, bottom: 500), to: 0)
        let spread = try #require(Spread(scan, glyphs: letters(in: 40..<360, 440..<760)))
        let left = Box(left: 0, top: 0, right: 389, bottom: 500)
        let right = Box(left: 411, top: 0, right: 800, bottom: 500)
        #expect(spread.halves.map(\.region) == [left, right])
        #expect([0, 180].map(spread.isReversed) == [false, true])
    }

    @Test func anUprightPageWithTwoColumnsIsNoSpread() {
        let scan = Raster(white: PixelSize(width: 800, height: 1100))
        #expect(Spread(scan, glyphs: letters(in: 40..<360, 440..<760)) == nil)
    }
}
