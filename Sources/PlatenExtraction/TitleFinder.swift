import PlatenModel

/// Finds a document's title: who it is from, its subject line, or its heading.
enum TitleFinder {
    /// A subject line may come after a letterhead and an address.
    private static let rowsSearchedForSubject = 20
    /// Large print further down heads a section, and not the document.
    private static let rowsSearchedForHeading = 8
    /// With less confidence or fewer letters, large print is more likely a logo or a stamp.
    private static let leastConfidence = 0.7
    private static let leastLetters = 4
    /// The quantile of a row's word heights that stands for its type size. Short words have no tall letter.
    private static let typeSizeQuantile = 0.7
    /// A heading stands out by being a quarter larger than the page's usual type.
    private static let leastHeadingScale = 1.25

    /// An identity paper gets no title, as titles show in file managers and in search results.
    ///
    /// - Parameter rows: The first page that has text.
    static func title(of result: DocumentResult, rows: [Row]) -> String? {
        guard result.type != .idCard else { return nil }
        if let name = result.fields["merchant"] ?? result.fields["name"] {
            return [name.value, result.fields["date"]?.value].compactMap(\.self).joined(separator: ", ")
        }
        let candidates = rows.prefix(rowsSearchedForSubject).filter(isLegible)
        if let row = candidates.first(where: isSubjectLine) { return row.words.dropFirst().text }
        return heading(among: candidates.prefix(rowsSearchedForHeading), onPage: rows)
    }

    private static func isLegible(_ row: Row) -> Bool {
        row.line.confidence > leastConfidence && row.line.text.letterCount >= leastLetters
    }

    private static func isSubjectLine(_ row: Row) -> Bool {
        row.find(Lexicon.combined.subject) == 0..<1 && row.words[0].text.hasSuffix(":") && row.words.count > 1
    }

    private static func heading(among candidates: ArraySlice<Row>, onPage rows: [Row]) -> String? {
        guard let largest = candidates.max(by: { typeSize(of: $0) < typeSize(of: $1) }) else { return nil }
        let usualSize = rows.map(typeSize).quantile(0.5) ?? 0
        return Double(typeSize(of: largest)) >= leastHeadingScale * Double(usualSize) ? largest.line.text : nil
    }

    private static func typeSize(of row: Row) -> Int {
        row.words.map(\.box.height).quantile(typeSizeQuantile) ?? 0
    }
}
