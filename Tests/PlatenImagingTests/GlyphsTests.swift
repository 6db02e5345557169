import PlatenImaging
import PlatenModel
import Testing

@Suite struct GlyphsTests {
    private let page = Glyphs(letterBoxes(lines: 8, lettersInLine: 40))

    private func turned(by degrees: Double) -> Glyphs {
        let center = Point(x: 340, y: 240)
        return page.applying(.turn(Angle(degrees: degrees), about: center, to: center))
    }

    @Test func lettersArePickedFromAmongSpecksRulesAndPictures() {
        let letters = letterBoxes(lines: 2, lettersInLine: 10)
        let specks = (0..<60).map { Box(x: 6 * $0, y: 130, width: 4, height: 4) }
        let rule = Box(x: 10, y: 150, width: 300, height: 3)
        let picture = Box(x: 10, y: 170, width: 200, height: 120)
        let image = Raster(width: 400, height: 300, black: letters + specks + [rule, picture])
        let glyphs = Glyphs(among: ConnectedComponents(image.ink).all)
        #expect(glyphs.boxes == letters)
        #expect(glyphs.letterHeight == 20)
    }

    @Test func aFewMarksHaveNoLetterHeight() {
        #expect(Glyphs(letterBoxes(lines: 1, lettersInLine: 3)).letterHeight == nil)
    }

    @Test func aRunEndsAtAWideGapAndStaysInItsLine() {
        let left = letterBoxes(lines: 2, lettersInLine: 5)
        let right = letterBoxes(lines: 1, lettersInLine: 2).map { $0.offset(x: 200, y: 0) }
        let glyphs = Glyphs(left + right)
        #expect(Set(glyphs.runs) == [Array(left[..<5]), Array(left[5...]), right])
        #expect(glyphs.weightInLines == 10 * 20)
    }

    @Test(arguments: [0.0, 3, -12.5, 40]) func theRoughSkewUndoesATurn(degrees: Double) {
        #expect(abs(turned(by: degrees).roughSkew.degrees + degrees) <= 0.5)
    }

    @Test(arguments: [-1.2, 0.7]) func theSlopeOfRunsUndoesASlightTurn(degrees: Double) throws {
        let slope = try #require(turned(by: degrees).slopeOfRuns)
        #expect(abs(slope.degrees + degrees) < 0.2)
    }

    @Test func marksWithinAWideOneDoNotUpsetTheSlope() {
        let wide = Box(left: 0, top: 0, right: 400, bottom: 10)
        let letters = (1...60).map { Box(x: 8 * $0, y: 0, width: 6, height: 10) }
        #expect(Glyphs([wide] + letters.prefix(6) + letters.map { $0.offset(x: 0, y: 50) }).slopeOfRuns == .zero)
    }

    @Test func linesThatRunDownSeemSideways() {
        #expect(!page.seemSideways)
        #expect(page.transposed.seemSideways)
    }
}
