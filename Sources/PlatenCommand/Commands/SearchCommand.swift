import Platen
import PlatenModel
import PlatenSystem

@Sendable func searchResults(_ invocation: Invocation) async throws -> ExitStatus {
    var options = SearchOptions()
    options.type = invocation.text(.type).flatMap(DocumentType.init)
    options.tags = invocation.texts(.tag)
    options.from = try invocation.value(.from, expecting: "a year, a month or a day, such as 2024-03") {
        Day(firstOf: $0)
    }
    options.to = try invocation.value(.to, expecting: "a year, a month or a day, such as 2024-03") { Day(lastOf: $0) }
    options.limit = try invocation.number(.limit, in: 1...100_000) ?? options.limit
    let typed = invocation.rawOperands.dropFirst().joined(separator: " ")
    let hits = try await ResultFolder(invocation.operands[0]).search(typed, options: options)
    if invocation.has(.json) { return try say(JSON.text(hits.map(HitRecord.init))) }
    guard !hits.isEmpty else {
        try File.standardError.write("platen: nothing was found\n")
        return .success
    }
    let isStyled = File.standardOutput.isTerminal && Host.variable("NO_COLOR") == nil && Host.variable("TERM") != "dumb"
    return try say(
        hits.map { $0.text(marks: isStyled ? ["\u{1B}[1m", "\u{1B}[0m"] : ["[", "]"]) }.joined(separator: "\n"))
}

/// A hit as `--json` prints it.
private struct HitRecord: Encodable {
    let path: String
    let page: Int
    let type: DocumentType
    let date: String?
    let tags: [String]
    let score: Double
    let snippet: String
    let marks: [[Int]]

    private enum CodingKeys: String, CodingKey { case path, page, type, date, tags, score, snippet, marks }

    init(_ hit: SearchHit) {
        path = hit.path.description
        page = hit.page
        type = hit.type
        date = hit.date
        tags = hit.tags
        score = hit.score
        snippet = hit.snippet
        marks = hit.matches.map { [$0.lowerBound, $0.upperBound] }
    }
}

extension SearchHit {
    fileprivate func text(marks signs: [String]) -> String {
        let scalars = Array(snippet.unicodeScalars)
        let edges = [0] + matches.flatMap { [$0.lowerBound, $0.upperBound] }
        let pieces = zip(edges, edges.dropFirst() + [scalars.count]).map {
            String(String.UnicodeScalarView(scalars[$0..<$1])).printable
        }
        let marked = pieces.enumerated().map { $0 % 2 == 1 ? signs[0] + $1 + signs[1] : $1 }.joined()
        return "\(path), page \(page) (\(([type.rawValue, date].compactMap(\.self) + tags).joined(separator: ", ")))"
            .printable
            + "\n    " + marked
    }
}
