import PlatenModel

/// Finds a document's title: who it is from, its subject line, or its heading.
enum TitleFinder {
    /// A subject line may come after a letterhead and an address.
    private static let rowsSearchedForSubject = 20
    /// Large print further down heads a section, and not the document.
    private static let rowsSearchedForHeading = 8
    /// A longer paragraph is running text.
    private static let mostLinesInHeading = 3
    /// With less confidence or fewer letters, large print is more likely a logo or a stamp.
    private static let leastConfidence = 0.7
    private static let leastLetters = 4
    /// The quantile of a row's word heights that stands for its type size. Short words have no tall letter.
    private static let typeSizeQuantile = 0.7
    /// A heading stands out by being a quarter larger than the page's usual type.
    private static let leastHeadingScale = 1.25
    /// In line heights: between a subject and the salutation, and between lines that belong together.
    private static let widestGapAtSubject = 3.5
    private static let widestGapInParagraph = 1.0
    /// A letter's date may have its place and an article with it.
    private static let mostWordsBesideDate = 3

    /// An identity paper gets no title, as titles show in file managers and in search results.
    ///
    /// - Parameter sheet: The first page that has text.
    static func title(of result: DocumentResult, on sheet: Sheet?) -> String? {
        guard result.type != .idCard else { return nil }
        let isLetter = result.type != .receipt && result.fields["sender"] != nil
        if !isLetter, let name = result.fields["merchant"] ?? result.fields["name"] {
            return [name.value, result.fields["date"]?.value].compactMap(\.self).joined(separator: ", ")
        }
        guard let sheet else { return nil }
        let legible = sheet.rows.prefix(rowsSearchedForSubject).filter(isLegible)
        if let subject = legible.lazy.compactMap(labelledSubject).first { return subject }
        guard let sender = result.fields["sender"] else { return heading(among: legible, on: sheet) }
        let underLetterhead = legible.filter { $0.line.box.intersection(sender.box) == nil && !$0.whole.isAddress }
        return subject(on: sheet) ?? heading(among: underLetterhead, on: sheet) ?? sender.value
    }

    /// A letter's subject without a label: a line by itself, right over the salutation or right under it.
    private static func subject(on sheet: Sheet) -> String? {
        guard let salutation = sheet.salutation else { return nil }
        let neighbours = [
            sheet.cell(above: salutation, within: widestGapAtSubject),
            sheet.cell(below: salutation, within: widestGapAtSubject),
        ]
        return neighbours.compactMap(\.self).first { isSubject($0, on: sheet) }?.span.text
    }

    private static func isSubject(_ cell: Sheet.Cell, on sheet: Sheet) -> Bool {
        let span = cell.span
        let standsAlone = [
            sheet.cell(above: cell, within: widestGapInParagraph),
            sheet.cell(below: cell, within: widestGapInParagraph),
        ].allSatisfy { $0 == nil }
        let isDate = WrittenDate.all(in: Array(span.words)).contains {
            span.words.count - $0.words.count <= mostWordsBesideDate
        }
        let isSentence = span.text.last.map(".,:;".contains) == true
        return standsAlone && span.text.startsWithUppercase && span.letterCount >= leastLetters && !isDate
            && !isSentence && !span.isAddress
    }

    private static func isLegible(_ row: Row) -> Bool {
        row.line.confidence > leastConfidence && row.line.text.letterCount >= leastLetters
    }

    /// French has a space before the colon.
    private static func labelledSubject(in row: Row) -> String? {
        guard row.find(Lexicon.combined.subject) == 0..<1,
            let colon = row.words.prefix(2).firstIndex(where: { $0.text.hasSuffix(":") }),
            colon + 1 < row.words.count
        else { return nil }
        return row.words[(colon + 1)...].text
    }

    /// A line of running text is none, however many tall letters it has.
    private static func heading(among rows: [Row], on sheet: Sheet) -> String? {
        let paragraphs = sheet.blocks.filter { $0.kind == .paragraph && $0.lines.count > mostLinesInHeading }
        let candidates = rows.prefix(rowsSearchedForHeading).filter { row in
            !paragraphs.contains { $0.box.contains(row.line.box.center) }
        }
        guard let largest = candidates.max(by: { typeSize(of: $0) < typeSize(of: $1) }) else { return nil }
        let usualSize = sheet.rows.map(typeSize).quantile(0.5) ?? 0
        return Double(typeSize(of: largest)) >= leastHeadingScale * Double(usualSize) ? largest.line.text : nil
    }

    private static func typeSize(of row: Row) -> Int {
        row.words.map(\.box.height).quantile(typeSizeQuantile) ?? 0
    }
}
