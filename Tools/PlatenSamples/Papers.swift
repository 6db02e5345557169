import PlatenInterop
import PlatenModel

/// An invented paper of each type. No person, firm or number on them is real.
extension Sheet {
    private static let navy = Canvas.Color(0.08, 0.16, 0.36)

    package static func letter(_ paragraphs: [String] = Prose.letter, dpi: Double = 300) -> Sheet {
        let sheet = Sheet(width: 595, height: 842, dpi: dpi)
        sheet.write("Saltmarsh County Archive", x: 72, y: 96, font: Face.sans.font(20, isBold: true), color: navy)
        sheet.write("12 Quarry Lane, Exampleton", x: 72, y: 116, font: Face.sans.font(10))
        sheet.draw { $0.fill(Rectangle(72, 128, 523, 129), navy) }
        sheet.write("14 March 2031", x: 72, y: 180, font: Face.serif.font(12))
        let end = sheet.write(paragraphs: paragraphs, x: 72, y: 224, width: 451, font: Face.serif.font(12))
        sheet.write("Odile Farthing", x: 72, y: end + 24, font: Face.serif.font(12))
        return sheet
    }

    /// Two columns under a heading.
    package static func report(heading: String, paragraphs: [String], dpi: Double = 300) -> Sheet {
        let sheet = Sheet(width: 595, height: 842, dpi: dpi)
        sheet.write(heading, x: 60, y: 90, font: Face.sans.font(18, isBold: true))
        let half = (paragraphs.count + 1) / 2
        for (x, column) in [(60.0, paragraphs[..<half]), (310, paragraphs[half...])] {
            sheet.write(paragraphs: Array(column), x: x, y: 130, width: 225, font: Face.serif.font(11))
        }
        return sheet
    }

    package static func form(dpi: Double = 200) -> Sheet {
        let sheet = Sheet(width: 612, height: 792, dpi: dpi)
        sheet.write("ALLOTMENT APPLICATION FORM", x: 60, y: 84, font: Face.sans.font(17, isBold: true))
        let fields = [
            ("Full name:", "Jasper Sample"), ("Address:", "4 Invented Street"), ("Town:", "Exampleton"),
            ("Telephone:", "555 0142"), ("Plot wanted:", "North field"), ("Date:", "02/05/2031"), ("Signature:", ""),
        ]
        for (row, (label, value)) in fields.enumerated() {
            let top = 116 + Double(row) * 40
            sheet.draw { canvas in
                canvas.outline(Rectangle(60, top, 190, top + 40), .black, width: 0.8)
                canvas.outline(Rectangle(190, top, 552, top + 40), .black, width: 0.8)
            }
            sheet.write(label, x: 68, y: top + 25, font: Face.sans.font(11, isBold: true))
            if !value.isEmpty { sheet.write(value, x: 200, y: top + 25, font: Face.mono.font(12)) }
        }
        sheet.write("Office use only. Approved by:", x: 60, y: 450, font: Face.sans.font(11))
        sheet.draw { $0.fill(Rectangle(220, 451, 552, 451.8), .black) }
        return sheet
    }

    package static func receipt(dpi: Double = 200) -> Sheet {
        let rows = [
            ("CORNER PANTRY", ""), ("7 Market Row", ""), ("Exampleton", ""), ("Receipt 4417", "25/03/2031"),
            ("Brown bread", "2.40"), ("Oat milk", "1.85"), ("Apples", "3.10"), ("Garden peas", "1.20"),
            ("Cheddar", "4.45"), ("SUBTOTAL", "13.00"), ("TAX", "1.30"), ("TOTAL", "14.30"), ("CASH", "20.00"),
            ("CHANGE", "5.70"), ("Thank you for calling", ""),
        ]
        let sheet = Sheet(width: 216, height: 400, dpi: dpi)
        for (index, (left, right)) in rows.enumerated() {
            let spaces = String(repeating: " ", count: (28 - left.count - right.count) / (right.isEmpty ? 2 : 1))
            let font = Face.mono.font(11, isBold: index == 0 || left == "TOTAL")
            sheet.write(
                right.isEmpty ? spaces + left : left + spaces + right, x: 15, y: 40 + Double(index) * 23, font: font)
        }
        return sheet
    }

    package static func businessCard(dpi: Double = 300) -> Sheet {
        let sheet = Sheet(width: 252, height: 144, dpi: dpi)
        sheet.draw { $0.fill(Rectangle(0, 0, 10, 144), Canvas.Color(0.85, 0.45, 0.1)) }
        sheet.write("Marisol Quillon", x: 28, y: 38, font: Face.serif.font(16, isBold: true), color: navy)
        let lines = [
            "Head of Restoration", "Paperlantern Bindery", "+1 202 555 0147", "marisol@example.com", "www.example.com",
        ]
        for (row, line) in lines.enumerated() {
            sheet.write(line, x: 28, y: 56 + Double(row) * 14 + (row > 1 ? 12 : 0), font: Face.sans.font(9))
        }
        return sheet
    }

    /// An identity card of Utopia, the state that ICAO's own specimens come from.
    package static func identityCard(dpi: Double = 300) -> Sheet {
        let sheet = Sheet(width: 243, height: 153, dpi: dpi)
        sheet.draw { canvas in
            canvas.fill(Rectangle(0, 0, 243, 153), Canvas.Color(0.88, 0.94, 0.92))
            canvas.fill(Rectangle(180, 28, 230, 92), Canvas.Color(0.7, 0.76, 0.8))
        }
        sheet.write("UTOPIA IDENTITY CARD", x: 12, y: 20, font: Face.sans.font(10, isBold: true), color: navy)
        let details = ["Surname SPECIMEN", "Given names TILDA", "Date of birth 09 07 1988", "Nationality UTOPIAN"]
        for (row, line) in details.enumerated() {
            sheet.write(line, x: 12, y: 40 + Double(row) * 15, font: Face.sans.font(8))
        }
        let zone = [
            "I<UTOX4410273<4<<<<<<<<<<<<<<<", "8807098F3504163UTO<<<<<<<<<<<2", "SPECIMEN<<TILDA<<<<<<<<<<<<<<<",
        ]
        for (row, line) in zone.enumerated() {
            sheet.write(line, x: 12, y: 116 + Double(row) * 13, font: Face.machineReadable.font(10))
        }
        return sheet
    }

    /// A picture with a caption: no type fits it.
    package static func poster(dpi: Double = 150) -> Sheet {
        let sheet = Sheet(width: 420, height: 595, dpi: dpi)
        sheet.draw { canvas in
            for step in 0..<60 {
                let share = Double(step) / 60
                let top = 120 + Double(step) * 5
                canvas.fill(
                    Rectangle(40, top, 380, top + 6),
                    Canvas.Color(0.95 - 0.6 * share, 0.6 - 0.2 * share, 0.3 + 0.4 * share))
            }
        }
        sheet.write("Harbour Lights", x: 40, y: 90, font: Face.serif.font(34, isBold: true), color: navy)
        sheet.write("Lantern Parade and Night Market", x: 40, y: 470, font: Face.sans.font(18))
        sheet.write("Saturday at Dusk, East Quay", x: 40, y: 500, font: Face.sans.font(18))
        return sheet
    }
}
