import PlatenInterop
import PlatenModel
import PlatenSamples
import PlatenSystem
import Testing

@testable import TestSupport

@Suite struct EngineTests {
    private func sheet(_ text: String) -> Sheet {
        let sheet = Sheet(width: 400, height: 130, dpi: 200)
        sheet.write(paragraphs: [text], x: 30, y: 40, width: 340, font: Sheet.Face.serif.font(13))
        return sheet
    }

    @Test(
        arguments: [
            ("eng", "The quick brown fox jumps over 12 lazy dogs, and pays £3.50 for the privilege."),
            ("deu", "Größere Bücher über Straßen und Flüsse müssen später zurückgegeben werden."),
            ("fra", "Le garçon a déjà reçu une lettre très étrange de sa sœur aînée à Noël."),
            ("spa", "El niño pequeño comió después una manzana también en la estación del año."),
            ("rus", "Сегодня утром мы получили письмо от старого друга из большого города."),
            ("eng+rus", "The letter says доброе утро to everybody and спасибо большое for the flowers."),
        ], ["native", "tesseract"])
    func bothEnginesReadALanguage(sample: (language: String, text: String), engine: String) throws {
        let page = try Desk().read(sheet(sample.text).raster, "-l \(sample.language) --engine \(engine)").pages[0]
        #expect(page.engine == engine, "\(page.text)")
        #expect(wordScore(page.text, truth: sample.text) >= 0.9, "\(page.text)")
    }

    @Test func aModelThatTheNativeEngineCannotRunGoesToTesseractOrIsRefused() throws {
        let desk = Desk()
        #expect(try desk.read(Pages[0].raster, "-l eng+chi_sim_vert").pages[0].engine == "tesseract")
        let run = try desk.attempt("platen run scan.png -o other -l chi_sim_vert --engine native")
        #expect(run.status == 3)
        #expect(run.errors.contains("chi_sim_vert.traineddata: the native engine cannot run this model"))
    }

    @Test func aDamagedModelIsNamedAndNotHeldAgainstTheScan() throws {
        let desk = Desk()
        try desk.scan("scan.png")
        let run = try desk.attempt(
            "mkdir models; head -c 200000 '\(Languages.file(of: "eng"))' > models/eng.traineddata; TESSDATA_PREFIX=models platen run scan.png -o out"
        )
        #expect(run.status == 3)
        #expect(run.errors.contains("eng.traineddata: this model is damaged"))
        #expect(try desk.status().failed.isEmpty)
    }

    @Test func columnsAreReadInTurnAndATableByRows() throws {
        let sheet = Sheet.report(heading: "Water in the Orchard", paragraphs: Array(Prose.report[..<4]), dpi: 200)
        let rows = [
            ["Apples", "12", "3.10"], ["Pears", "7", "2.45"], ["Plums", "30", "11.80"], ["Quinces", "4", "6.05"],
        ]
        for (index, row) in rows.enumerated() {
            for (x, cell) in zip([60.0, 250, 420], row) {
                sheet.write(cell, x: x, y: 600 + 18 * Double(index), font: Sheet.Face.mono.font(11))
            }
        }
        let page = try Desk().read(sheet.raster, "--set classify.type=text").pages[0]
        #expect(words(page.text) == words(sheet.text))
        #expect(page.lines.suffix(4).map(\.text) == rows.map { $0.joined(separator: " ") })
    }

    @Test func lightTextOnAPanelAndACaptionBesideAPictureAreRead() throws {
        let sheet = Sheet(width: 420, height: 330, dpi: 200)
        sheet.draw { canvas in
            canvas.fill(Rectangle(30, 20, 390, 56), .black)
            for step in 0..<40 {
                canvas.fill(
                    Rectangle(30, 180 + 3 * Double(step), 170, 184 + 3 * Double(step)),
                    Canvas.Color(gray: 0.15 + Double(step % 9) / 14))
            }
        }
        sheet.write("Annual Harvest Summary", x: 44, y: 44, font: Sheet.Face.sans.font(15, isBold: true), color: .white)
        sheet.write(paragraphs: [Prose.report[0]], x: 30, y: 84, width: 360, font: Sheet.Face.serif.font(12))
        sheet.write("The eastern slope in winter", x: 186, y: 240, font: Sheet.Face.serif.font(11))
        #expect(words(try Desk().read(sheet.raster).pages[0].text) == words(sheet.text))
    }

    @Test(arguments: [(0.6, 0.0), (0.8, 0.0), (0.22, 1.0), (0.4, 1.0)])
    func blackAndWhitePrintOnOneTintedPageAreBothRead(paper: Double, body: Double) throws {
        let sheet = Sheet(width: 420, height: 260, dpi: 200)
        let other = Canvas.Color(gray: 1 - body)
        sheet.draw { $0.fill(Rectangle(0, 0, 420, 260), Canvas.Color(gray: paper)) }
        sheet.write("Annual Harvest", x: 30, y: 50, font: Sheet.Face.sans.font(28, isBold: true), color: other)
        let lines = [
            "The committee met on Tuesday and agreed to repair the roof",
            "before the winter comes, since the storm had torn some",
            "of the tiles away and water was running into the reading room.",
            "Three builders were asked for a price, and two have answered.",
        ]
        for (row, line) in lines.enumerated() {
            let y = 90 + 18 * Double(row)
            sheet.write(line, x: 30, y: y, font: Sheet.Face.serif.font(12), color: Canvas.Color(gray: body))
        }
        sheet.write("Prices rise in January.", x: 30, y: 200, font: Sheet.Face.sans.font(12), color: other)
        #expect(words(try Desk().read(sheet.raster).pages[0].text) == words(sheet.text))
    }

    @Test func gentlyCurvedLinesAreFollowed() throws {
        var curved = Pages[2].raster
        let width = curved.size.width
        let height = curved.size.height
        for x in 0..<width {
            let drop = 26 * x * x / (width * width) + 14 * (width - x) * (width - x) / (width * width)
            for y in 0..<height {
                curved.bytes[y * width + x] = y < drop ? 255 : Pages[2].raster.bytes[(y - drop) * width + x]
            }
        }
        #expect(words(try Desk().read(curved).pages[0].text) == words(Pages[2].text))
    }

    @Test func nothingIsReadFromRulesSpecksAndBlots() throws {
        let sheet = Sheet(width: 396, height: 240, dpi: 200)
        sheet.write(paragraphs: [Prose.report[0]], x: 36, y: 40, width: 310, font: Sheet.Face.serif.font(13))
        sheet.draw { canvas in
            for step in 0..<30 {
                canvas.fill(Rectangle(36 + 10 * Double(step), 170, 42 + 10 * Double(step), 171), .black)
            }
            canvas.outline(Rectangle(36, 185, 200, 215), .black, width: 1)
            canvas.fill(Rectangle(260, 185, 290, 212), .black)
        }
        #expect(words(try Desk().read(sheet.raster.speckled(500)).pages[0].text) == words(sheet.text))
    }
}
