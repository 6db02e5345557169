import PlatenInterop

/// What a transaction adds to the search indexes, to be written at its end.
///
/// FTS5 writes out what it has gathered before each statement that may have to be undone in part, such as an
/// `INSERT … SELECT`. With none of those in between, many documents share one segment.
struct IndexAdditions {
    /// Each text has its row's id.
    var pages: [(id: Int, text: String)] = []
    var facts: [(id: Int, text: String)] = []
    var words: [Vocabulary.Words] = []

    func write(to database: Database) throws {
        try Vocabulary(database: database).add(words)
        for (id, text) in pages {
            try database.run("INSERT INTO pages (rowid, text) VALUES (?, ?)", .integer(id), .text(text))
        }
        for (id, text) in facts {
            try database.run("INSERT INTO facts (rowid, text) VALUES (?, ?)", .integer(id), .text(text))
        }
    }
}
