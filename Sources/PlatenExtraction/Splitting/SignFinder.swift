import PlatenInterop
import PlatenModel

/// Finds on a page what first, later and last pages tend to have.
struct SignFinder {
    let page: Page
    let rows: [Row]
    /// The rows in which a document says who it is from and what it is.
    let head: [Row]
    /// The uppermost of those.
    let top: [Row]

    private let words = MailWords.combined

    /// "Sehr geehrte Frau Dr. von der Heide," is about the longest greeting.
    private static let longestSalutation = 8
    /// As a share of the page's height. A greeting further down is quoted, or in a specimen.
    private static let deepestSalutation = 0.65
    /// A closing of one or two words has no more than a comma or a name after it.
    private static let wordsAfterShortClosing = 1
    private static let shortClosing = 2
    /// A heading may go on with a number and a date.
    private static let wordsAfterHeading = 5
    /// A heading of terms may go on with the firm's name.
    private static let longestEnclosureHeading = 12
    /// The heading of an enclosure comes first, or after a letterhead.
    private static let rowsSearchedForEnclosure = 4
    private static let longestPlaceLine = 6
    /// A title is half as large again as the page's usual type.
    private static let leastTitleScale = 1.5
    private static let leastTitleLetters = 5
    /// A note that a text goes on stands within so many rows of the edge, beyond a footer or a table's heading.
    private static let rowsSearchedForContinuation = 8
    private static let longestContinuationNote = 5
    /// In inches, from one baseline to the next. Type of 8 points is set closer than this.
    private static let widestSmallPrintPitch = 0.14
    /// The usual pitch is at this quantile, below the gaps between paragraphs.
    private static let pitchQuantile = 0.25
    private static let leastSmallPrintLines = 20
    private static let leastLegalWords = 3
    /// In inches.
    private static let widestRoll = 3.3
    /// In widths. Legal paper is 1.65.
    private static let longestSheet = 1.75
    /// A table has a "Source:" and a "Note:" at most.
    private static let leastFormLabels = 4

    var signs: Set<PageCues.Sign> {
        let findings: [PageCues.Sign: Bool] = [
            .salutation: rows.contains(where: isSalutation),
            .address: head.contains { row in row.cells.contains { Self.isPlaceLine(row[$0]) } },
            .date: head.contains { !$0.line.isProse && !WrittenDate.all(in: $0.words).isEmpty },
            .title: hasTitle,
            .enclosureHeading: isHeaded(by: words.enclosure),
            .annexHeading: isHeaded(by: words.annex),
            .saysContinued: head.prefix(Self.rowsSearchedForContinuation).contains(where: speaksOfContinuation),
            .startsMidSentence: body.first.map { $0.isProse && $0.text.startsWithLowercase } ?? false,
            .closing: rows.contains(where: isClosing),
            .total: rows.contains(where: statesTotal),
            .saysToBeContinued: rows.dropFirst(top.count).suffix(Self.rowsSearchedForContinuation)
                .contains(where: speaksOfContinuation),
            .endsMidSentence: body.last.map(Self.breaksOff) ?? false,
            .smallPrint: isSmallPrint,
            .slip: isSlip,
            .fieldLabels: page.type == .form && !isMostlyTable,
        ]
        return Set(findings.filter(\.value).keys)
    }

    /// The words by which the page's head says what it is.
    var kind: String? { head.lazy.flatMap { row in row.cells.compactMap { kind(namedIn: row[$0]) } }.first }

    /// The lines in reading order, less running heads, page numbers and footnotes.
    private var body: [Line] {
        let aside = Set(page.blocks.filter { $0.kind.isFurniture || $0.kind == .footnote }.flatMap(\.lines))
        return page.lines.indices.filter { !aside.contains($0) }.map { page.lines[$0] }.level
    }

    private func start(of span: RowSpan, among phrases: Phrases) -> Range<Int>? {
        span.row.find(phrases, in: span.range.lowerBound..<span.range.lowerBound + 1)
    }

    private func isSalutation(_ row: Row) -> Bool {
        guard Double(row.line.box.top) < Self.deepestSalutation * Double(page.height), let cell = row.cells.first,
            cell.count <= Self.longestSalutation, row.words[0].text.startsWithUppercase,
            let greeting = start(of: row[cell], among: words.salutation), !isClosing(row)
        else { return false }
        let text = row[cell].text
        if text.last.map(",:!".contains) == true { return true }
        // Without its comma, a greeting is told from a sentence or an address by being short and naming somebody.
        return !text.hasSuffix(".") && text.digitCount == 0 && !row.line.isProse && greeting.count < cell.count
    }

    private func isClosing(_ row: Row) -> Bool {
        row.cells.contains { cell in
            guard row[cell].text.startsWithUppercase, let closing = start(of: row[cell], among: words.closing) else {
                return false
            }
            return closing.count > Self.shortClosing || cell.count <= closing.count + Self.wordsAfterShortClosing
        }
    }

    private func kind(namedIn cell: RowSpan) -> String? {
        guard cell.text.startsWithUppercase, let kind = start(of: cell, among: words.kind) else { return nil }
        let rest = cell.row.words[kind.upperBound...].prefix(max(0, cell.range.upperBound - kind.upperBound))
        let isHeading = rest.count <= 1 || rest.count <= Self.wordsAfterHeading && rest.text.digitCount > 0
        return isHeading ? cell.row[kind].text.terms.filter { $0.digitCount == 0 }.joined() : nil
    }

    private func isHeaded(by phrases: Phrases) -> Bool {
        rows.prefix(Self.rowsSearchedForEnclosure).flatMap { row in row.cells.map { row[$0] } }.contains { span in
            let cell = span.range
            guard cell.count <= Self.longestEnclosureHeading, span.text.startsWithUppercase,
                let heading = span.row.find(phrases, in: cell)
            else { return false }
            return heading.lowerBound == cell.lowerBound || heading.upperBound == cell.upperBound
        }
    }

    private func speaksOfContinuation(_ row: Row) -> Bool {
        guard let note = row.find(words.continued), let cell = row.cell(containing: note.lowerBound) else {
            return false
        }
        return cell.count <= Self.longestContinuationNote || note.upperBound == row.words.count && !row.line.isProse
    }

    private func statesTotal(_ row: Row) -> Bool {
        row.has(words.total) && !row.has(words.continued) && !Amount.all(in: row.words).isEmpty
    }

    private var hasTitle: Bool {
        func typeSize(_ line: Line) -> Double { Double(line.words.map(\.box.height).quantile(0.5) ?? 0) }
        let usual = page.lines.level.map(typeSize).quantile(0.5) ?? 0
        return top.contains { row in
            row.line.text.letterCount >= Self.leastTitleLetters && typeSize(row.line) >= Self.leastTitleScale * usual
        }
    }

    /// A ruled table in a report passes for a form, but has no labels that end in a colon.
    private var isMostlyTable: Bool {
        let tableLines = page.blocks.filter { $0.kind == .table || $0.kind == .figure }.flatMap(\.lines).count
        let labels = rows.count { $0.words.contains { $0.text.hasSuffix(":") } }
        return tableLines > 0 && labels < Self.leastFormLabels
    }

    /// Whether it is a card or comes from a till's roll, and so has no second page.
    private var isSlip: Bool {
        guard page.type == .receipt else { return page.type == .businessCard || page.type == .idCard }
        let width = Box(around: rows.map(\.line.box))?.width ?? 0
        return Double(width) < Self.widestRoll * page.dpi
            || Double(page.height) > Self.longestSheet * Double(page.width)
    }

    private var isSmallPrint: Bool {
        let prose = page.lines.level.filter(\.isProse)
        let legalWords = Set(rows.compactMap { row in row.find(words.legal).map { row[$0].text.terms } })
        if legalWords.count >= Self.leastLegalWords, 2 * prose.count > page.lines.count { return true }
        guard prose.count >= Self.leastSmallPrintLines else { return false }
        let pitches = zip(prose, prose.dropFirst()).map { $1.baseline - $0.baseline }.filter { $0 > 0 }
        return pitches.quantile(Self.pitchQuantile).map { Double($0) < Self.widestSmallPrintPitch * page.dpi } ?? false
    }

    private static func breaksOff(_ line: Line) -> Bool {
        line.isProse && line.text.last.map { $0.isLetter || ",-".contains($0) } == true
    }

    /// Whether a cell is the line of an address that has the postcode and the town.
    private static func isPlaceLine(_ cell: RowSpan) -> Bool {
        guard (2...longestPlaceLine).contains(cell.range.count), cell.text.digitCount >= 2 else { return false }
        let townLast = /(?:[A-Z]{1,2}-)?(?:\d{4,5}|\d{2}-\d{3}|\d{4}-\d{3}|\d{3} \d{2}) \p{Lu}[^\d]+/
        let townFirst =
            /[^\d]*\p{L}.* (?:[A-Z]{2},? \d{5}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d)/
        let text = cell.text
        return text.wholeMatch(of: townLast) != nil || text.wholeMatch(of: townFirst) != nil
    }
}
