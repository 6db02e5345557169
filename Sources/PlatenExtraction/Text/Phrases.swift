import PlatenInterop
import PlatenModel

/// Words and runs of words to look for, whatever their case, accents and punctuation.
struct Phrases: Sendable, ExpressibleByStringLiteral {
    private let all: [[String]]
    /// By their first term, the longest first.
    private let byStart: [String: [[String]]]

    init(_ phrases: [String]) { self.init(terms: phrases.map(\.terms)) }

    /// With commas between them.
    init(stringLiteral list: String) { self.init(list.split(separator: ",").map(String.init)) }

    init(joining lists: [Phrases]) { self.init(terms: lists.flatMap(\.all)) }

    private init(terms: [[String]]) {
        all = terms.filter { !$0.isEmpty }.uniqued
        byStart = Dictionary(grouping: all.sorted { $0.count > $1.count }) { $0[0] }
    }

    var isEmpty: Bool { all.isEmpty }

    func length(ofMatchIn terms: some RandomAccessCollection<String>, at start: Int) -> Int? {
        let rest = terms.dropFirst(start)
        return rest.first.flatMap { byStart[$0] }?.first { rest.starts(with: $0) }?.count
    }

    func isFound(in terms: [String]) -> Bool { terms.indices.contains { length(ofMatchIn: terms, at: $0) != nil } }
}
