import PlatenInterop

extension LedgerFile {
    /// The statements that take the schema from each version to the next. Released ones never change.
    /// A row of `documents` is an input's stored result, and a row of `volumes` one of its output documents.
    /// All times are nanoseconds since 1970.
    static let migrations = [
        """
        CREATE TABLE inputs (
            path BLOB PRIMARY KEY, state TEXT NOT NULL, size INTEGER, modified INTEGER, inode INTEGER, born INTEGER,
            result TEXT, settings TEXT NOT NULL, formats TEXT NOT NULL, reason TEXT NOT NULL, place BLOB,
            updated INTEGER NOT NULL) WITHOUT ROWID;
        CREATE TABLE documents (
            id TEXT PRIMARY KEY, path BLOB NOT NULL, settings TEXT NOT NULL, pages INTEGER NOT NULL,
            failed_pages INTEGER NOT NULL, confidence_permille INTEGER NOT NULL, effort TEXT,
            finished INTEGER NOT NULL) WITHOUT ROWID;
        CREATE TABLE outputs (document TEXT NOT NULL, name BLOB NOT NULL, PRIMARY KEY (document, name)) WITHOUT ROWID;
        CREATE INDEX outputs_by_name ON outputs (name);
        CREATE TABLE volumes (
            id INTEGER PRIMARY KEY, document TEXT NOT NULL, number INTEGER NOT NULL, name BLOB NOT NULL,
            pages INTEGER NOT NULL, type TEXT NOT NULL, date TEXT, tags TEXT NOT NULL, summary TEXT NOT NULL);
        CREATE INDEX volumes_by_document ON volumes (document);
        CREATE VIRTUAL TABLE pages USING fts5 (text, tokenize = "unicode61 remove_diacritics 2 categories 'L* N* M* Co'");
        CREATE TABLE runs (settings TEXT NOT NULL, started INTEGER NOT NULL);
        """,
        // The schema stays, and `reindexPages` changes how the pages' words are cut.
        "",
        """
        CREATE TABLE originals (key INTEGER NOT NULL, volume INTEGER NOT NULL, PRIMARY KEY (key, volume)) WITHOUT ROWID;
        CREATE INDEX originals_by_volume ON originals (volume);
        CREATE TABLE duplicates (volume INTEGER PRIMARY KEY, original INTEGER NOT NULL, name TEXT NOT NULL);
        """,
        """
        CREATE TABLE listings (
            id INTEGER PRIMARY KEY, reference TEXT NOT NULL, finished INTEGER NOT NULL, type TEXT NOT NULL, date TEXT,
            year TEXT, tags TEXT NOT NULL, sender TEXT, sender_key TEXT, total INTEGER, to_review INTEGER NOT NULL);
        CREATE INDEX listings_by_time ON listings (finished);
        CREATE INDEX listings_by_kind ON listings (type, tags, to_review, year);
        CREATE INDEX listings_by_sender ON listings (sender_key, sender);
        CREATE VIRTUAL TABLE facts USING fts5 (text, tokenize = "unicode61 remove_diacritics 2 categories 'L* N* M* Co'");
        CREATE TABLE words (word TEXT PRIMARY KEY) WITHOUT ROWID;
        CREATE VIRTUAL TABLE spellings USING fts5 (key, word UNINDEXED, columnsize = 0, tokenize = "trigram case_sensitive 1");
        """,
    ]

    /// How many of the migrations the file has had. 0 for one that is empty, or not whole yet.
    func schemaVersion() throws -> Int { try database.run("PRAGMA user_version").first?.integer("user_version") ?? 0 }

    func migrate(from version: Int) throws {
        for (index, script) in Self.migrations.enumerated().dropFirst(version) {
            try database.execute("\(script) PRAGMA user_version = \(index + 1)")
        }
        if version == 1 { try reindexPages() }
        if version < Self.firstVersionWithOriginals { try indexAllOriginals() }
        if version < Self.firstVersionWithListings { try listAll() }
    }

    private func reindexPages() throws {
        let rows = try database.run(
            "SELECT rowid AS key FROM pages WHERE text GLOB ?", .text(SearchQuery.changedSinceFirstVersion))
        for key in rows.map({ $0["key"] }) {
            let text = try database.run("SELECT text FROM pages WHERE rowid = ?", key).first?.text("text") ?? ""
            try database.run("UPDATE pages SET text = ? WHERE rowid = ?", .text(SearchQuery.searchable(text)), key)
        }
    }
}
