import PlatenInterop
package import PlatenModel

/// The keys under which the ledger lists a document, so that a second scan finds it without a look at all others.
///
/// Ledgers hold these, so a change to how they are made needs a migration.
package struct LookupKeys: Sendable {
    /// Its input's content and its place in that. It stays when the document is renamed or read again.
    package let id: Int
    /// That, its facts in pairs, and MinHash bands of its words and of its numbers.
    package let all: [Int]

    /// The first pages tell documents apart well enough to find the candidates.
    package static let pagesUsed = 3
    /// With a tenth of the words misread in each scan, one band of two hashes in three still agrees.
    private static let bandCount = 8
    /// Shorter numbers stand on every page.
    private static let leastDigits = 3
    /// 52 bits, which any reader of JSON keeps whole.
    private static let hexadecimalDigits = 13

    /// - Parameters:
    ///   - pagesBefore: How many pages the earlier documents of its input have.
    ///   - pages: The text of at least its first pages, as the search index has it.
    package init(_ summary: DocumentResult, pagesBefore: Int, pages: [String]) {
        id = Self.key("\(summary.source.sha256) \(pagesBefore)")
        let facts = [("date", "total"), ("date", "invoiceNumber"), ("total", "invoiceNumber")].compactMap { pair in
            let values = [pair.0, pair.1].compactMap { summary.fields[$0]?.value }
            return values.count == 2 ? Self.key("\(pair.0) \(pair.1) \(values[0]) \(values[1])") : nil
        }
        let terms = pages.prefix(Self.pagesUsed).joined(separator: " ").terms
        let pairs = zip(terms, terms.dropFirst()).map { Self.hash("\($0) \($1)") }
        let numbers = terms.filter { $0.utf8.count >= Self.leastDigits && $0.allSatisfy(\.isNumber) }.map(Self.hash)
        all = ([id] + facts + Self.bands(of: pairs) + Self.bands(of: numbers)).uniqued
    }

    private static func key(_ text: String) -> Int { Int(SHA256.of(text).prefix(hexadecimalDigits), radix: 16) ?? 0 }

    /// FNV-1a.
    private static func hash(_ text: String) -> UInt64 {
        text.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    }

    private static func bands(of hashes: [UInt64]) -> [Int] {
        guard !hashes.isEmpty else { return [] }
        var minima = [UInt64](repeating: .max, count: 2 * bandCount)
        for hash in hashes {
            var generator = SeededGenerator(seed: hash)
            for index in minima.indices { minima[index] = min(minima[index], generator.next()) }
        }
        return (0..<bandCount).map { key("\(minima[2 * $0]) \(minima[2 * $0 + 1])") }
    }

    /// The documents that most likely are the same paper, the likeliest first.
    ///
    /// - Parameter lookUp: Gives the latest documents under a key, and no more than it is asked for.
    package func likeliest<Document: Hashable>(lookUp: (_ key: Int, _ limit: Int) throws -> [Document]) rethrows
        -> [Document]
    {
        var found: [Document] = []
        var weights: [Document: Double] = [:]
        for key in all {
            let documents = try lookUp(key, Self.documentsPerKey)
            found += documents
            // A key that many have, as the invoices of one sender do, says little.
            for document in documents { weights[document, default: 0] += 1 / Double(documents.count) }
        }
        return Array(found.uniqued.sorted { weights[$0] ?? 0 > weights[$1] ?? 0 }.prefix(Self.mostCandidates))
    }

    /// These two keep the work for a document the same, however large the archive is.
    private static let documentsPerKey = 12
    private static let mostCandidates = 4
}

extension Spool {
    /// The keys of each of an input's documents.
    package func lookupKeys(of documents: [OutputDocument]) throws -> [LookupKeys] {
        var pagesBefore = 0
        return try documents.map { document in
            defer { pagesBefore += document.slots.count }
            let texts = try document.slots.prefix(LookupKeys.pagesUsed).map { try encodedPage(at: $0).text }
            return LookupKeys(document.summary, pagesBefore: pagesBefore, pages: texts.map(SearchQuery.searchable))
        }
    }
}
