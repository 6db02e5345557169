import Platen
import PlatenModel
import PlatenStore
import PlatenSystem

@Sendable func searchResults(_ invocation: Invocation) async throws -> ExitStatus {
    var search = Search()
    search.type = invocation.text(.type).flatMap(DocumentType.init)
    search.tags = invocation.texts(.tag)
    search.from = try invocation.value(.from, expecting: "a year, a month or a day, such as 2024-03") {
        Day(firstOf: $0)
    }
    search.to = try invocation.value(.to, expecting: "a year, a month or a day, such as 2024-03") { Day(lastOf: $0) }
    search.limit = try invocation.number(.limit, in: 1...100_000) ?? search.limit
    let typed = invocation.rawOperands.dropFirst().joined(separator: " ")
    let hits = try await blocking { [search] _ in try search.hits(for: typed, in: invocation.operands[0]) }
    if invocation.has(.json) { return try say(JSON.text(hits)) }
    guard !hits.isEmpty else {
        try File.standardError.write("platen: nothing was found\n")
        return .success
    }
    let isStyled = File.standardOutput.isTerminal && Host.variable("NO_COLOR") == nil && Host.variable("TERM") != "dumb"
    return try say(
        hits.map { $0.text(marks: isStyled ? ["\u{1B}[1m", "\u{1B}[0m"] : ["[", "]"]) }.joined(separator: "\n"))
}

extension Search.Hit {
    fileprivate func text(marks signs: [String]) -> String {
        let scalars = Array(snippet.unicodeScalars)
        let edges = [0] + marks.joined()
        let pieces = zip(edges, edges.dropFirst() + [scalars.count]).map {
            String(String.UnicodeScalarView(scalars[$0..<$1])).printable
        }
        let marked = pieces.enumerated().map { $0 % 2 == 1 ? signs[0] + $1 + signs[1] : $1 }.joined()
        return "\(path), page \(page) (\(([type, date].compactMap(\.self) + tags).joined(separator: ", ")))".printable
            + "\n    " + marked
    }
}
