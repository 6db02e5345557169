import PlatenModel
import PlatenSamples
import Testing

@testable import TestSupport

@Suite struct EnhancementTests {
    @Test(arguments: [(0, 0.0), (1, 0), (2, 0), (3, 0), (0, 0.6), (0, -7), (1, 3), (2, -12)])
    func aPageComesOutUprightAndStraight(quarterTurns: Int, degrees: Double) throws {
        let desk = Desk()
        try Pages[0].raster.laid(quarterTurns: quarterTurns, degrees: degrees).write(
            .png, to: desk["scan.png"], dpi: Pages.dpi)
        try desk.run("platen run scan.png -o out")
        try desk.expectSearchable("out/scan.pdf")
        let page = try desk.result("out/scan.json").pages[0]
        #expect(page.rotation == (4 - quarterTurns) % 4 * 90)
        #expect(abs(page.skew + degrees) < 0.25)
    }

    @Test(arguments: ["shadow", "faded", "coarse", "light on dark"])
    func aPoorScanIsRead(fault: String) throws {
        let desk = Desk()
        let clean = Pages[1].raster
        let scan =
            switch fault {
            case "shadow": clean.aged(shadow: 0.7, grain: 5)
            case "faded": clean.aged(ink: 175, paper: 225, grain: 4)
            case "coarse": try clean.scaled(to: clean.size.scaled(by: 0.45))
            default: clean.aged(ink: 240, paper: 20)
            }
        try scan.write(.png, to: desk["scan.png"], dpi: Pages.dpi)
        try desk.run("platen run scan.png -o out")
        #expect(wordScore(desk.text("out/scan.txt"), truth: Pages[1].text) >= 0.95)
    }

    @Test func blankPaperGivesNoWordsAndIsNotTurned() throws {
        let desk = Desk()
        try Raster(white: Pages[0].raster.size).aged(grain: 8).speckled(60).write(
            .png, to: desk["scan.png"], dpi: Pages.dpi)
        try desk.run("platen run scan.png -o out")
        let page = try desk.result("out/scan.json").pages[0]
        #expect(page.blank)
        #expect(page.lines.isEmpty)
        #expect(page.rotation == 0)
        #expect(page.skew == 0)
    }
}
