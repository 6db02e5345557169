import PlatenInterop
import PlatenModel

/// The words that a ledger has indexed, to be looked up by their parts. The search index finds only whole words and
/// their starts, and going through its own list of them means reading all of it.
///
/// `words` has each word once. `spellings` has it with its key: the word as `terms` folds it, between angle brackets.
struct Vocabulary {
    struct Entry {
        let word: String
        /// Without its brackets.
        let key: String
    }

    let database: Database

    /// SQLite looks a part up by its runs of three letters. Nothing longer is a word that anyone types.
    static let lengths = 3...40
    /// So many words of the search index are taken at a time.
    private static let wordsInBatch = 10_000

    static func key(of word: some StringProtocol) -> String { word.terms.joined() }

    /// Some words, each once, and ready to be added.
    struct Words {
        fileprivate let json: String

        /// Those of some texts that are as the index has them.
        init(in texts: [String]) {
            var words: Set<String> = []
            for text in texts {
                let pieces = text.lowercased().unicodeScalars.split { !Self.isInWord($0) }
                words.formUnion(pieces.filter { lengths.contains($0.count) }.map { String($0) })
            }
            self.init(words)
        }

        /// Numbers are left out: there is no end of them, and one that is nearly the same is another.
        fileprivate init(_ words: Set<String>) {
            let kept = words.filter { !$0.utf8.allSatisfy(\.isASCIIDigit) }.sorted()
            json = "[\(kept.map(\.json).joined(separator: ","))]"
        }

        private static func isInWord(_ scalar: Unicode.Scalar) -> Bool {
            guard scalar.isASCII else { return scalar.properties.isAlphabetic || scalar.properties.isGraphemeExtend }
            let byte = UInt8(scalar.value)
            return byte.isASCIISmallLetter || byte.isASCIIDigit
        }
    }

    func add(_ lists: [Words]) throws {
        let new = try lists.flatMap {
            try database.run(
                "INSERT OR IGNORE INTO words SELECT value FROM json_each(?) RETURNING word", .text($0.json))
        }
        for word in new.compactMap({ $0.text("word") }) {
            try database.run("INSERT INTO spellings VALUES (?, ?)", .text("<\(Self.key(of: word))>"), .text(word))
        }
    }

    /// Makes it anew from the search index, so that no word is left of a document that is gone.
    func rebuild() throws {
        try database.execute("DELETE FROM words; DELETE FROM spellings")
        for (schema, table) in try [("main", "pages"), (schemaOfFacts(), "facts")] {
            try database.execute("CREATE VIRTUAL TABLE temp.indexed USING fts5vocab(\(schema), \(table), row)")
            var batch: Set<String> = []
            let query = "SELECT term FROM temp.indexed WHERE length(term) BETWEEN ? AND ?"
            try database.forEachRow(query, [.integer(Self.lengths.lowerBound), .integer(Self.lengths.upperBound)]) {
                batch.insert($0.text("term") ?? "")
                if batch.count == Self.wordsInBatch { try add([Words(exchange(&batch, with: []))]) }
            }
            try add([Words(batch)])
            try database.execute("DROP TABLE temp.indexed")
        }
        try database.execute("INSERT INTO spellings (spellings) VALUES ('optimize')")
    }

    /// A ledger that may not be migrated has its facts among the temporary tables.
    private func schemaOfFacts() throws -> String {
        try database.run("SELECT 1 FROM main.sqlite_master WHERE name = 'facts'").isEmpty ? "temp" : "main"
    }

    /// The entries with any of these parts in their keys, the shortest first. `<` is a key's start, and `>` its end.
    func entries(with parts: [String], length: ClosedRange<Int>, limit: Int = -1) throws -> [Entry] {
        let query = """
            SELECT word, trim(key, '<>') AS plain FROM spellings
            WHERE spellings MATCH ? AND length(key) - 2 BETWEEN ? AND ? ORDER BY length(key) LIMIT ?
            """
        let rows = try database.run(
            query, .text(SearchQuery.any(of: parts.map { "\"\($0)\"" })), .integer(length.lowerBound),
            .integer(length.upperBound), .integer(limit))
        return rows.map { Entry(word: $0.text("word") ?? "", key: $0.text("plain") ?? "") }
    }
}
