import PlatenInterop
import PlatenModel

/// The contact on a business card.
struct BusinessCardReader {
    private typealias Cell = (row: Row, words: Range<Int>)

    private(set) var fields: [String: Field] = [:]
    private var cells: [Cell]

    init(_ rows: [Row]) {
        cells = rows.flatMap { row in row.cells.map { (row, $0) } }
        fields["email"] = word { $0.split(separator: "@").count == 2 && $0.split(separator: "@")[1].contains(".") }
        fields["website"] = word(where: Self.isWebAddress)
        fields["phone"] = rows.flatMap(Self.phones).max { $0.rank < $1.rank }?.field
        cells.removeAll { Self.isContact($0.row.words[$0.words].text) }
        let mail = (fields["email"]?.value ?? "").split(separator: "@").map { $0.terms.joined() }
        let domain = mail.dropFirst().first ?? fields["website"]?.value.terms.joined() ?? ""

        fields["address"] = takeAddress()
        fields["organization"] = takeBest { cell in
            Self.has(Lexicon.combined.legalForm, cell) ? 2 + Self.share(of: cell, in: domain) : nil
        }
        fields["title"] = takeBest { cell in
            Self.has(Lexicon.combined.jobTitle, cell) ? -Double(cell.words.count) / 10 : nil
        }
        let (title, tallest) = (fields["title"]?.box, cells.map { $0.row.box(of: $0.words).height }.max() ?? 1)
        fields["name"] = takeBest { cell in
            guard Self.couldBeName(cell) else { return nil }
            let box = cell.row.box(of: cell.words)
            let isOverTitle = title.map { (-box.height / 2...2 * box.height).contains($0.top - box.bottom) } ?? false
            return Double(box.height) / Double(tallest) + 3 * Self.share(of: cell, in: mail.first ?? "")
                + (isOverTitle ? 1.5 : 0)
                - Self.share(of: cell, in: domain) - (Self.has(Lexicon.combined.trade, cell) ? 2 : 0)
        }
        fields["organization"] =
            fields["organization"]
            ?? takeBest { cell in
                let points = 2 * Self.share(of: cell, in: domain) + (Self.has(Lexicon.combined.trade, cell) ? 1 : 0)
                return points > 0.5 ? points : nil
            }
        if fields["title"] == nil, let name = fields["name"]?.box {
            fields["title"] = takeBest(certainty: 0.6) { cell in
                (0...name.height).contains(cell.row.box(of: cell.words).top - name.bottom)
                    && cell.row.line.text.digitCount == 0 ? 1 : nil
            }
        }
    }

    private func word(where fits: (String) -> Bool) -> Field? {
        for (row, words) in cells {
            for index in words {
                let written = row.words[index].text
                let text = (written.contains("://") ? written : String(written.split(separator: ":").last ?? ""))
                    .trimming(",;.()<>").lowercased()
                if fits(text) { return row.field(text, words: index..<index + 1) }
            }
        }
        return nil
    }

    private static func isWebAddress(_ text: String) -> Bool {
        let labels = text.prefix { $0 != "/" }.split(separator: ".")
        let isDomain =
            labels.count >= 2 && labels[0].count >= 3
            && labels.last.map { $0.count >= 2 && $0.allSatisfy(\.isLetter) } == true
        return !text.contains("@")
            && (text.hasPrefix("www.") || text.hasPrefix("http")
                || (isDomain && !Lexicon.combined.honorific.isFound(in: text.terms)))
    }

    private static func isContact(_ text: String) -> Bool {
        text.contains("@") || text.split(separator: " ").contains { isWebAddress($0.lowercased()) }
            || (text.digitCount >= 7 && text.letterCount <= 14 && 2 * text.digitCount > text.letterCount)
    }

    /// A labelled number ranks above a bare one, and the first above later ones. A fax is no telephone.
    private static func phones(in row: Row) -> [(field: Field, rank: Int)] {
        let isNumeric = row.words.map {
            $0.text.digitCount > 0 && $0.text.drop { !$0.isNumber }.letterCount == 0
                || ["-", "/", "+"].contains($0.text)
        }
        let runs = row.words.indices.split { !isNumeric[$0] }.flatMap { run in
            let starts = run.filter {
                $0 == run.lowerBound || row.words[$0].text.letterCount > 0 || row.words[$0].text.hasPrefix("+")
            }
            return zip(starts, starts.dropFirst() + [run.upperBound]).map { $0..<$1 }
        }
        return runs.compactMap { run in
            let (text, label) = (
                row.words[run].text.replacing("(0)", with: ""), max(0, run.lowerBound - 1)..<run.lowerBound + 1
            )
            let isLabelled = row.find(Lexicon.combined.phone, in: label) != nil
            guard (7...15).contains(text.digitCount), row.find(Lexicon.combined.fax, in: label) == nil,
                isLabelled || text.contains("+") || row.line.text.letterCount < 8
            else { return nil }
            let digits = (text.contains("+") ? "+" : "") + text.filter(\.isNumber)
            return (row.field(digits, words: run), (isLabelled ? 1 << 20 : 0) - row.line.box.top)
        }
    }

    private mutating func takeAddress() -> Field? {
        let parts = cells.filter { cell in
            let words = cell.row.words[cell.words]
            let hasStreet =
                Self.has(Lexicon.combined.street, cell)
                || words.contains { word in
                    Lexicon.combined.streetSuffixes.contains { word.text.terms.last?.hasSuffix($0) == true }
                }
            return words.text.letterCount >= 3
                && (words.contains { $0.text.digitCount >= 4 } || (hasStreet && words.text.digitCount > 0)
                    || words.count { $0.text.digitCount > 0 } >= 2)
        }
        let found = parts.map { $0.row.field(words: $0.words) }
        cells.removeAll { cell in found.contains { $0.box == cell.row.box(of: cell.words) } }
        guard let box = Box(around: found.map(\.box)) else { return nil }
        return Field(
            found.map { $0.value.trimming(", ") }.joined(separator: ", "),
            text: found.map(\.text).joined(separator: " "),
            confidence: 0.9 * (found.map(\.confidence).min() ?? 0), page: found[0].page, box: box)
    }

    private mutating func takeBest(certainty: Double = 0.9, _ points: (Cell) -> Double?) -> Field? {
        let scored = cells.indices.compactMap { index in points(cells[index]).map { (index: index, points: $0) } }
        guard let best = scored.max(by: { $0.points < $1.points }) else { return nil }
        let cell = cells.remove(at: best.index)
        return cell.row.field(words: cell.words, certainty: certainty)
    }

    private static func has(_ phrases: Phrases, _ cell: Cell) -> Bool { cell.row.find(phrases, in: cell.words) != nil }

    /// The share of the cell's words that are part of an address.
    private static func share(of cell: Cell, in address: String) -> Double {
        let terms = cell.row.words[cell.words].text.terms
        return Double(terms.count { $0.count >= 3 && address.contains($0) }) / Double(max(1, terms.count))
    }

    private static func couldBeName(_ cell: Cell) -> Bool {
        let words = cell.row.words[cell.words].map(\.text).filter { !Lexicon.combined.honorific.isFound(in: $0.terms) }
        return (2...4).contains(words.count) && words.allSatisfy { $0.digitCount == 0 && $0.letterCount > 0 }
            && [words.first, words.last].allSatisfy { $0?.first?.isUppercase == true }
    }
}
