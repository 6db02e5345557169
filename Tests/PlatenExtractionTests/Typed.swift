import PlatenModel

@testable import Platen
@testable import PlatenExtraction

/// A page as a typewriter would set this text, so that spaces and line ends make its layout.
func typed(_ text: String, number: Int = 1) -> Page {
    var page = Page(number: number, size: PixelSize(width: 1700, height: 2200), dpi: 200)
    page.lines = text.split(separator: "\n", omittingEmptySubsequences: false).enumerated().compactMap { row, line in
        let words = line.split(separator: " ").map { word in
            let left = 12 * line.distance(from: line.startIndex, to: word.startIndex)
            return Word(
                String(word), box: Box(left: left, top: 34 * row, right: left + 12 * word.count, bottom: 34 * row + 20),
                confidence: 0.99)
        }
        return Line(words: words)
    }
    return page
}

func rows(_ text: String) -> [Row] { [Row](typed(text)) }

/// A text on a full sheet: a page number at the right makes it as wide as one, and `~` stands for the space down to the footer.
func sheet(_ text: String) -> String {
    let lines = text.split(separator: "\n", omittingEmptySubsequences: false).count
    let filled = text.split(separator: "~", omittingEmptySubsequences: false).joined(
        separator: String(repeating: "\n", count: max(1, 60 - lines)))
    return filled + "\n\n" + String(repeating: " ", count: 90) + "1/1"
}

func extract(_ text: String, as type: DocumentType, _ change: (inout Pipeline) -> Void = { _ in }) throws
    -> DocumentResult
{
    var pipeline = Pipeline()
    change(&pipeline)
    var result = DocumentResult(
        source: .init(path: "", sha256: ""), classification: Classification(type: type, confidence: 1, reasons: []),
        confidence: 1)
    let extractor = Extractor(
        classify: pipeline.classify, extract: pipeline.extract, owner: pipeline.owner, thisYear: 2031,
        filesByDate: pipeline.export.name.usesDate, patterns: RegexEngine())
    try extractor.describe(&result, pageTypes: [type]) { typed(text, number: $0) }
    return result
}

extension DocumentResult {
    var values: [String: String] { fields.mapValues(\.value) }
}
