import PlatenIngest
import PlatenModel
import PlatenSamples
import PlatenSystem
import Testing

@testable import TestSupport

@Suite struct HardPageTests {
    /// On a larger white ground, so that no turn cuts a corner off.
    private func roomy(_ page: Raster) -> Raster { page.cropped(to: page.size.box.expanded(x: 100, y: 400)) }

    @Test(arguments: [20.0, -40, 44]) func aSteepSkewIsUndone(degrees: Double) throws {
        let page = try Desk().read(roomy(Pages[0].raster).laid(degrees: degrees)).pages[0]
        #expect(abs(page.skew + degrees) < 0.3)
        #expect(wordScore(page.text, truth: Pages[0].text) > 0.95)
    }

    @Test(arguments: ["PAID IN FULL WITH THANKS", "4417 25.37 7734 152 473.25"], [1, 2, 3])
    func aFewCapitalsOrNumbersAreTurnedUpright(text: String, quarterTurns: Int) throws {
        let sheet = Sheet(width: 300, height: 120, dpi: 200)
        sheet.write(text, x: 30, y: 60, font: Sheet.Face.sans.font(14))
        let page = try Desk().read(sheet.raster.laid(quarterTurns: quarterTurns)).pages[0]
        #expect(page.rotation == (4 - quarterTurns) * 90)
        #expect(page.text == text + "\n")
    }

    @Test(arguments: [-13.0, 9]) func aCoarseFormThatLiesCrookedIsStraightened(degrees: Double) throws {
        let page = try Desk().read(Sheet.form(dpi: 90).raster.gray.laid(quarterTurns: 1, degrees: degrees)).pages[0]
        #expect(page.rotation == 270)
        #expect(abs(page.skew + degrees) < 0.4)
    }

    @Test(arguments: [-0.8, 10, 12]) func aSmallReceiptOnALargePageIsStraightened(degrees: Double) throws {
        let receipt = Sheet.receipt(dpi: 90).raster.gray
        let glass = receipt.cropped(to: receipt.size.box.expanded(x: 520, y: 600))
        let page = try Desk().read(glass.laid(degrees: degrees)).pages[0]
        #expect(abs(page.skew + degrees) < 0.4, "\(page.skew)")
        #expect(page.text.contains("14.30"), "\(page.skew)")
    }

    @Test(arguments: [11.0, 12, 14]) func coarseTypingOnItsSideIsTurnedAndNotSkewed(size: Double) throws {
        let sheet = Sheet(width: 770, height: 1000, dpi: 72)
        let lines = [
            "PROJECT STATUS", "GENERAL DESCRIPTION", "ESTIMATED TARGET", "ORIGINAL COMPLETION", "PAYBACK PERIOD",
        ]
        for (row, line) in lines.enumerated() {
            sheet.write(line, x: 60, y: 100 + 28 * Double(row), font: Sheet.Face.mono.font(size, isBold: true))
        }
        let page = try Desk().read(sheet.raster.gray.laid(quarterTurns: 1)).pages[0]
        #expect(page.rotation == 270)
        #expect(page.skew == 0)
        #expect(wordScore(page.text, truth: sheet.text) > 0.85)
    }

    @Test func bordersHolesAndShowThroughAreNotRead() throws {
        var page = Pages[1].raster.cropped(to: Pages[1].raster.size.box.expanded(x: 80, y: 80))
        let back = try Pages[3].raster.oriented(Orientation(quarterTurns: 0, isMirrored: true)).cropped(
            to: page.size.box.offset(x: -60, y: -97))
        page.bytes = zip(page.bytes, back.bytes).map { min($0, 215 + $1 / 255 * 40) }
        for box in [
            Box(left: 0, top: 0, right: 40, bottom: 999), Box(left: 0, top: 0, right: 1999, bottom: 30),
            Box(left: 70, top: 300, right: 115, bottom: 345),
        ] { page.erase(box, to: 0) }
        #expect(words(try Desk().read(page.laid(degrees: 1.5)).pages[0].text) == words(Pages[1].text))
    }

    @Test func aSheetIsCutOutOfItsPhotoAndAScanIsLeftWhole() throws {
        let desk = Desk()
        try desk.scan("page.png", [2])
        try desk.run(
            """
            convert page.png -depth 8 +level 10%,90% -background 'gray(30%)' -virtual-pixel background \
                -define distort:viewport=1400x900+0+0 -distort Perspective '0,0 220,190 1100,0 1190,240 1100,500 1270,720 0,500 130,660' photo.jpg
            platen run photo.jpg page.png -o out -p photos
            """)
        let photo = try desk.result("out/photo.json").pages[0]
        let scan = try desk.result("out/page.json").pages[0]
        #expect(photo.cropped)
        #expect(!scan.cropped)
        #expect(scan.width == 1100)
        #expect(abs(Double(photo.width) / Double(photo.height) - 2.2) < 0.35)
        try desk.expectSearchable("out/photo.pdf", [2])
    }

    @Test(arguments: [("png", 0), ("pdf", 0), ("png", 1), ("png", 2)]) func anOpenBookBecomesTwoPages(
        format: String, turns: Int
    ) throws {
        let desk = Desk()
        for number in 0..<2 { try desk.scan("\(number).png", [number]) }
        try desk.run(
            "convert 0.png -size 16x500 xc:black 1.png +append +repage -rotate \(90 * turns) -monochrome -units PixelsPerInch -density 200 book.png; convert book.png -depth 8 book.pgm"
        )
        if format == "pdf" {
            try desk.write(
                "book.pdf",
                PDFDraft(
                    page: "/MediaBox [0 0 798 180]", content: "798 0 0 180 0 0 cm /Im Do",
                    raster: PNMImage(desk["book.pgm"].read()).decode()))
        }
        try desk.run("platen run book.\(format) -o out -p books")
        try desk.expectSearchable("out/book.pdf", [0, 1])
        #expect(try desk.run("pdfimages -list out/book.pdf | awk 'NR > 2 {print $11}' | uniq | wc -l") == "1")
        #expect(try desk.result("out/book.json").pages.map { [$0.number, $0.sourcePage] } == [[1, 1], [2, 1]])
    }

    @Test(arguments: ["too coarse", "blurred", "cut off", ""]) func aPoorScanGetsAWarningThatSaysWhatToChange(
        fault: String
    ) throws {
        let desk = Desk()
        try desk.scan("clean.png")
        let change =
            ["too coarse": "-resize 19%", "blurred": "-blur 0x4.2", "cut off": "-crop 700x500+0+0"][fault] ?? ""
        try desk.run("convert clean.png -depth 8 \(change) scan.png; platen run scan.png -o out")
        let warnings = try desk.result("out/scan.json").warnings
        #expect(warnings.map { $0.contains(fault) } == (fault.isEmpty ? [] : [true]), "\(warnings)")
    }
}
