import PlatenModel
import Testing

@testable import Platen
@testable import PlatenExport

@Suite struct FilingTests {
    private func result(_ fields: [String: String]) -> DocumentResult {
        var result = DocumentResult(
            source: .init(path: "in/a.jpg", sha256: ""),
            classification: Classification(type: .receipt, confidence: 1, reasons: []), confidence: 0.9)
        result.fields = fields.mapValues {
            Field($0, text: $0, confidence: 1, page: 1, box: Box(left: 0, top: 0, right: 1, bottom: 1))
        }
        return result
    }

    private func path(_ template: String, _ fields: [String: String]) throws -> String {
        try NameTemplate(parsing: template, line: 1).path(for: result(fields), stem: "box/scan").description
    }

    @Test func aNameIsBuiltFromFactsWithFallbacks() throws {
        #expect(
            try path("{type}/{year}/{month}/{date} {merchant}", ["date": "2031-03-25", "merchant": "A/B: Shop"])
                == "receipt/2031/03/2031-03-25 A B Shop")
        #expect(try path("{year}/{folder}/{merchant|nobody} {total}", [:]) == "undated/box/nobody")
    }

    @Test func noTextFromAPageMakesAnUnsafeName() throws {
        var random = SeededGenerator(seed: 2)
        let pieces = [
            "..", "/", "\\", ".", " ", "CON", "nul", "\0", "\n", "\u{202E}", ":", "*", "é",
            String(repeating: "語", count: 90), ".platen", "COM1.x",
        ]
        for _ in 0..<500 {
            let text = (0..<Int.random(in: 0...4, using: &random)).map { _ in pieces.randomElement(using: &random)! }
                .joined()
            let components = try path("{merchant}/{merchant}", ["merchant": text]).split(
                separator: "/", omittingEmptySubsequences: false)
            #expect(components.count == 2)
            for name in components {
                #expect(
                    (1...201).contains(name.utf8.count) && !name.hasPrefix(".") && !name.hasSuffix(".")
                        && !name.hasSuffix(" "))
                #expect(!name.unicodeScalars.contains { "\\:*\0\n\u{202E}\u{FFFD}".unicodeScalars.contains($0) })
                #expect(!["con", "nul", "com1"].contains(name.lowercased().prefix { $0 != "." }.trimmed))
            }
        }
    }

    @Test(arguments: ["../{stem}", "/tmp/{stem}", "{shop}", "{date", "a:b", "", "{type}/"])
    func aFaultyTemplateIsRefused(text: String) {
        #expect(throws: SettingFault.self) { try NameTemplate(parsing: text, line: 1) }
    }

    @Test func textStaysTextInTheTable() {
        let fields = [
            "merchant": "=cmd|\"x\",1", "invoiceNumber": "000123", "total": "-14.30", "date": "2031-03-25",
            "note": "@home",
        ]
        let table = DocumentTable(fields: fields.keys)
        #expect(
            table.header.unicodeScalars.first == "\u{FEFF}"
                && table.header.hasSuffix(#""iban","note","tags","confidence","warnings""# + "\r\n"))
        #expect(
            table.row(for: result(fields), file: "a.pdf")
                == #""a.pdf","in/a.jpg","receipt","2031-03-25","'=cmd|""x"",1",-14.30,,,"'000123",,"'@home",,0.9,"#
                + "\r\n")
    }

    @Test func textStaysTextInAVCard() {
        let card = VCardFormat().header(
            result(["name": "Ann B. Sample", "organization": "A;B,\r\nEND:VCARD" + String(repeating: "é", count: 60)]))
        #expect(card.contains("N:Sample;Ann B.;;;\r\n") && card.contains(#"ORG:A\;B\,  END:VCARD"#))
        #expect(card.split(separator: "\r\n").allSatisfy { $0.utf8.count <= 75 })
    }

    @Test func trialsTakeTheirShareUntilTheyExpire() throws {
        let (day, later) = (Day(iso: "2031-03-25")!, Day(iso: "2031-03-26")!)
        func node(_ entries: [(String, SettingNode.Content)]) -> SettingNode.Content {
            .map(entries.map { ($0, 1, SettingNode($1)) })
        }
        let items = [("a", "10", day), ("b", "30%", later)].map {
            SettingNode(
                node([
                    ("name", .text($0)), ("percent", .text($1)), ("until", .text("\($2)")),
                    ("set", node([("enhance.deskew", .text("no"))])),
                ]))
        }
        let trials = try ValueSyntax<[Trial]>.trials.read(SettingNode(.list(items)), "")
        let hashes = (0..<1000).map { ($0 * 4_294_967 + 9).padded(to: 8, radix: 16) }
        let (before, after) = (
            hashes.map { trials.trial(for: $0, on: day)?.name }, hashes.map { trials.trial(for: $0, on: later)?.name }
        )
        #expect(abs(before.count { $0 == "a" } - 100) <= 1 && abs(before.count { $0 == "b" } - 300) <= 1)
        #expect(after == before.map { $0 == "a" ? nil : $0 })
    }
}
