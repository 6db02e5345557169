import PlatenInterop
import PlatenModel
import PlatenSamples
import Testing

@testable import TestSupport

@Suite struct GleaningTests {
    private static let slip = ["Corner Bakery", "Rye bread and butter", "Thank you for your visit"]

    /// A paragraph at the top, and room below it.
    private func letter() -> Sheet {
        let sheet = Sheet(width: 400, height: 400, dpi: 250)
        sheet.write(paragraphs: [Prose.report[0]], x: 50, y: 40, width: 310, font: Sheet.Face.serif.font(11))
        return sheet
    }

    private func write(
        _ lines: [String], on sheet: Sheet, at origin: Point, degrees: Double,
        font: Canvas.Font = Sheet.Face.sans.font(10), color: Canvas.Color = .black
    ) {
        sheet.draw { canvas in
            canvas.transformed(by: Transform.turn(Angle(degrees: degrees)).then(.shift(x: origin.x, y: origin.y))) {
                for (row, line) in lines.enumerated() {
                    canvas.write(line, at: Point(x: 0, y: 1.5 * font.size * Double(row)), font: font, color: color)
                }
            }
        }
    }

    private func read(_ sheet: Sheet, _ options: String = "") throws -> Page {
        try Desk().read(sheet.raster, dpi: sheet.dpi, options).pages[0]
    }

    @Test(arguments: [6.0, 8, 12, 352, 40, 90, 180, 215, 270, 335])
    func aSlipIsReadHoweverItLies(degrees: Double) throws {
        let sheet = letter()
        write(Self.slip, on: sheet, at: Point(x: 200, y: 270), degrees: degrees)
        let page = try read(sheet)
        #expect(page.lines.turned.map(\.text) == Self.slip)
        #expect(page.lines.turned.allSatisfy { abs($0.angle! - degrees) < 2 })
        #expect(words(page.lines.level.map(\.text).joined(separator: " ")) == words(sheet.text))
        #expect(page.review.isEmpty)
    }

    @Test func bothMarginsAreReadAndFoundInThePDF() throws {
        let desk = Desk()
        let sheet = letter()
        write(["Registered office in Mill Lane"], on: sheet, at: Point(x: 25, y: 300), degrees: 270)
        write(["Printed on recycled paper"], on: sheet, at: Point(x: 378, y: 150), degrees: 90)
        let page = try desk.read(sheet.raster, dpi: sheet.dpi, "--format json,pdf,hocr").pages[0]
        #expect(Set(page.lines.compactMap(\.angle)) == [90, 270])
        for viewer in Desk.pdfViewers.keys.filter({ $0 != "pdfminer" }) {
            let text = try desk.text(ofPDF: "out/scan.pdf", in: viewer)
            #expect(text.contains("Registered office in Mill Lane"), "\(viewer)")
            #expect(text.contains("Printed on recycled paper"), "\(viewer)")
        }
        #expect(desk.text("out/scan.hocr").contains("textangle 90"))
        var rest = try desk.render("out/scan.pdf")
        let ink = rest.inkCount
        for box in try desk.wordBoxes("out/scan.pdf") { rest.erase(box.expanded(x: 2, y: 2)) }
        #expect(rest.inkCount * 30 < ink)
    }

    @Test func theHeadsOfATableAreReadOnEnd() throws {
        let sheet = letter()
        let heads = ["Milling", "Little items", "Tilling", "Fire drill"]
        for (column, head) in heads.enumerated() {
            let left = 60 + 40 * Double(column)
            sheet.draw { $0.outline(Rectangle(left, 200, left + 40, 280), .black, width: 0.7) }
            write([head], on: sheet, at: Point(x: left + 24, y: 272), degrees: 270)
        }
        #expect(try read(sheet).lines.turned.map(\.text) == heads)
    }

    @Test func aSpacedHeadingIsWords() throws {
        let sheet = letter()
        let font = Sheet.Face.serif.font(14, isBold: true)
        sheet.draw { canvas in
            var x = 50.0
            for letter in "HARVEST REPORT".map(String.init) {
                canvas.write(letter, at: Point(x: x, y: 220), font: font)
                x += canvas.width(of: letter, font: font) + 7
            }
        }
        #expect(try read(sheet).lines.last?.text == "HARVEST REPORT")
    }

    @Test(arguments: ["WHITFIELD", "40718265"])
    func lettersInBoxesAreOneWord(word: String) throws {
        let sheet = letter()
        sheet.draw { canvas in
            for (place, letter) in word.enumerated() {
                let left = 50 + 18 * Double(place)
                canvas.outline(Rectangle(left, 200, left + 18, 221), .black, width: 0.7)
                canvas.write(String(letter), at: Point(x: left + 4.5, y: 215), font: Sheet.Face.sans.font(12))
            }
        }
        #expect(try read(sheet).lines.last?.text == word)
    }

    @Test func aScaleStaysApart() throws {
        let sheet = letter()
        sheet.write("A   B   C   D   E", x: 50, y: 220, font: Sheet.Face.sans.font(11))
        #expect(try !read(sheet).text.contains("ABC"))
    }

    @Test(arguments: [54.0, 80]) func aDropCapitalBeginsItsWord(size: Double) throws {
        let sheet = Sheet(width: 400, height: 160, dpi: 250)
        let font = Sheet.Face.serif.font(11)
        sheet.write("W", x: 91 - 0.94 * size, y: 68, font: Sheet.Face.serif.font(size))
        sheet.write("inter came early to the valley that year, and", x: 95, y: 40, font: font)
        sheet.write("the roads were closed for most of January. We", x: 95, y: 54, font: font)
        sheet.write("kept the stove burning day and night, and read", x: 95, y: 68, font: font)
        sheet.write("every book in the house at least twice over.", x: 40, y: 82, font: font)
        let page = try read(sheet)
        #expect(page.lines.map { $0.words[0].text } == ["Winter", "the", "kept", "every"])
    }

    @Test(arguments: [Canvas.Color(1, 0.35, 0.65), Canvas.Color(0.25, 0.6, 1)])
    func aHighlighterHidesNothing(color: Canvas.Color) throws {
        let sheet = Sheet(width: 400, height: 200, dpi: 250)
        sheet.draw { $0.fill(Rectangle(120, 44, 300, 58), color) }
        sheet.write(paragraphs: [Prose.report[0]], x: 50, y: 40, width: 310, font: Sheet.Face.serif.font(11))
        #expect(try words(read(sheet).text) == words(sheet.text))
    }

    @Test func aStampAndTheTextUnderItAreBothRead() throws {
        let sheet = Sheet(width: 400, height: 200, dpi: 250)
        write(
            ["RECEIVED"], on: sheet, at: Point(x: 130, y: 85), degrees: -12,
            font: Sheet.Face.sans.font(26, isBold: true), color: Canvas.Color(0.85, 0.15, 0.15))
        sheet.write(paragraphs: [Prose.report[0]], x: 50, y: 40, width: 310, font: Sheet.Face.serif.font(11))
        let page = try read(sheet)
        #expect(page.lines.turned.map(\.text) == ["RECEIVED"])
        #expect(wordScore(page.text, truth: sheet.text + "RECEIVED") >= 0.97, "\(page.text)")
    }

    @Test func linesThatBreakOffAtABlackStampAreFlagged() throws {
        let sheet = Sheet(width: 400, height: 200, dpi: 250)
        write(
            ["CANCELLED"], on: sheet, at: Point(x: 170, y: 92), degrees: -12,
            font: Sheet.Face.sans.font(28, isBold: true))
        sheet.write(paragraphs: [Prose.report[0]], x: 50, y: 40, width: 310, font: Sheet.Face.serif.font(11))
        #expect(try read(sheet).review.count == 1)
    }

    @Test(arguments: [Canvas.Color(gray: 0.82), Canvas.Color(1, 0.9, 0)])
    func palePrintIsRead(color: Canvas.Color) throws {
        let sheet = letter()
        sheet.write("Keep this letter with your papers", x: 50, y: 250, font: Sheet.Face.sans.font(11), color: color)
        #expect(try read(sheet).lines.last?.text == "Keep this letter with your papers")
    }

    @Test func whatShinesThroughFromTheBackIsNotRead() throws {
        let sheet = letter()
        sheet.draw { canvas in
            canvas.transformed(by: Transform(-1, 0, 0, 1, 350, 0)) {
                for (row, line) in Self.slip.enumerated() {
                    let origin = Point(x: 0, y: 250 + 16 * Double(row))
                    canvas.write(line, at: origin, font: Sheet.Face.serif.font(11), color: Canvas.Color(gray: 0.85))
                }
            }
        }
        let page = try read(sheet)
        #expect(words(page.text) == words(sheet.text))
        #expect(page.review.isEmpty)
    }

    @Test func smallTypeOnAScreenIsReadBetweenBlackRules() throws {
        let sheet = Sheet(width: 360, height: 130, dpi: 72)
        let rows = [
            "Samples taken in spring", "Samples with some growth", "Samples lost in transit", "Number of sites",
        ]
        for (row, text) in rows.enumerated() {
            let y = 25 + 20 * Double(row)
            sheet.draw { $0.fill(Rectangle(10, y + 5, 350, y + 7), .black) }
            sheet.write(text, x: 14, y: y, font: Sheet.Face.sans.font(9), color: Canvas.Color(gray: 0.3))
            sheet.write("\(41 + 13 * row).\(row + 2)%", x: 220, y: y, font: Sheet.Face.sans.font(9))
        }
        let text = try read(sheet).text
        #expect(wordScore(text, truth: sheet.text) == 1, "\(text)")
    }
}
