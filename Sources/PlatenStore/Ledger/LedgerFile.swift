import PlatenInterop
package import PlatenModel
import PlatenSystem

/// One shard's SQLite file.
///
/// It uses a rollback journal everywhere. WAL is unsafe over NFS and SMB, and even a disk that is local to this host
/// may be read over the network by the next run.
package final class LedgerFile {
    /// When a result was made, in nanoseconds since 1970, and what that took where it is known.
    package struct Completion: Sendable {
        package let metrics: JobMetrics?
        package let finished: Int
    }

    let database: Database
    /// The results that it lists.
    let store: ResultStore
    /// How many shards its run had. Set only where several ledgers are read together.
    var shardCount: Int?

    /// A page's key in the search index is its document's id in `volumes`, and then its number in this many bits.
    static let pageBits = 24

    static func pageKey(volume: Int, page: Int) -> Int { (volume << pageBits) + page }

    /// A rebuilt entry's time is divided by this, which puts it decades back.
    private static let backdating = 1000

    /// Nil if the file is absent, empty or no database.
    package init?(existing path: FilePath, isReadOnly: Bool) throws {
        guard try path.statusIfPresent() != nil else { return nil }
        store = StateFolder(in: path.parent.parent).results
        do {
            // A reader must roll back what a killed run left in the journal, and only a writer can.
            let mustRollBack = try isReadOnly && path.extended(by: "-journal").isPresent() && path.isWritable()
            database = try Database(path, isReadOnly: isReadOnly && !mustRollBack)
            let version = try schemaVersion()
            guard version > 0 else { return nil }
            guard version <= Self.migrations.count else { throw PlatenError.writtenByLaterVersion(path) }
            if !isReadOnly, version < Self.migrations.count { try database.transaction { try migrate(from: version) } }
        } catch let failure as Database.Failure where failure.isDamage {
            return nil
        }
    }

    /// A new ledger of a shard's stored results. It has no version until it is whole.
    package init(at path: FilePath, rebuilding store: ResultStore, shard: Shard) throws {
        database = try Database(path)
        self.store = store
        try database.transaction {
            try migrate(from: 0)
            try store.forEachResult { result, time in
                guard shard.takes(result.relative) else { return }
                var entry = LedgerEntry(result, stamp: nil)
                // Older than anything that a run has recorded, yet in the order in which the results were made.
                entry.updated = time / Self.backdating
                try add(result, completion: Completion(metrics: nil, finished: time))
                if try self.entry(result.key)?.updated ?? .min < entry.updated { try set(entry, for: result.key) }
            }
        }
    }

    /// Whether SQLite finds nothing wrong with the whole file.
    package var isSound: Bool {
        (try? database.run("PRAGMA integrity_check").map { $0.text("integrity_check") }) == ["ok"]
    }

    package func entry(_ path: FilePath) throws -> LedgerEntry? {
        try database.run(Self.selectEntry, .blob(path.bytes)).first.flatMap(LedgerEntry.init(row:))
    }

    private static let selectEntry = "SELECT \(LedgerEntry.columns) FROM inputs WHERE path = ?"

    func set(_ entry: LedgerEntry, for path: FilePath) throws {
        let sql =
            "REPLACE INTO inputs (path, \(LedgerEntry.columns)) VALUES (?\(String(repeating: ", ?", count: entry.values.count)))"
        try database.forEachRow(sql, [.blob(path.bytes)] + entry.values) { _ in }
    }

    private static let insertDocument = """
        INSERT INTO documents (id, path, settings, pages, failed_pages, confidence_permille, effort, finished)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)
        """
    private static let insertOutputDocument = """
        INSERT INTO volumes (document, number, name, pages, type, date, tags, summary)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id
        """

    /// Lists a result, and puts its pages into the search index.
    package func add(_ result: StoredResult, completion: Completion) throws {
        var additions = IndexAdditions()
        try add(IndexedResult(result, in: store), completion: completion, gathering: &additions)
        try additions.write(to: database)
    }

    func add(_ indexed: IndexedResult, completion: Completion, gathering additions: inout IndexAdditions) throws {
        let result = indexed.result
        try remove(result: result.id)
        guard !result.isOverwritten else { return }
        let confidence = result.documents.map(\.document.summary.confidence).min() ?? 0
        try database.run(
            Self.insertDocument, .text(result.id), .blob(result.key.bytes),
            .text(result.settingsHash), .integer(result.fingerprints.count), .integer(result.failedPages.count),
            .integer(Int(nearest: confidence * 1000)), try completion.metrics.map { .text(try $0.record()) } ?? .null,
            .integer(completion.finished))
        for output in result.outputs {
            try database.run(
                "REPLACE INTO outputs (document, name) VALUES (?, ?)", .text(result.id), .blob(output.name.bytes))
        }
        for (number, document) in indexed.documents.enumerated() {
            let summary = result.documents[number].document.summary
            let row = try database.run(
                Self.insertOutputDocument, .text(result.id), .integer(number),
                .blob(result.name(ofDocument: number).bytes), .integer(document.pages.count),
                .text(summary.type.rawValue), summary.fields["date"].map { .text($0.value) } ?? .null,
                .text(document.tags), .text(document.summary))[0]
            let volume = row.integer("id") ?? 0
            try list(document: number, of: result, volume: row["id"])
            additions.facts.append((volume, document.facts))
            for (page, text) in zip(1..., document.pages) where !text.isEmpty {
                additions.pages.append((Self.pageKey(volume: volume, page: page), text))
            }
            try indexOriginal(summary, keys: document.keys, volume: row["id"])
        }
        additions.words.append(indexed.words)
    }

    func lists(_ id: String) throws -> Bool {
        try !database.run("SELECT 1 FROM documents WHERE id = ?", .text(id)).isEmpty
    }

    /// The main output of each document that 1.0.0 has read, whose summaries have no `review`.
    func documentsWithoutBlocks() throws -> [FilePath] {
        try database.run("SELECT name FROM volumes WHERE json_type(summary, '$.review') IS NULL ORDER BY name")
            .compactMap { $0.path("name") }
    }

    func completion(of id: String) throws -> Completion? {
        try database.run("SELECT effort, finished FROM documents WHERE id = ?", .text(id)).first.map { row in
            try Completion(
                metrics: row.text("effort").map(JobMetrics.init(record:)), finished: row.integer("finished") ?? 0)
        }
    }

    package func remove(result id: String) throws {
        for row in try database.run("DELETE FROM volumes WHERE document = ? RETURNING id", .text(id)) {
            try unindexOriginal(volume: row["id"])
            try unlist(volume: row["id"])
            let volume = row.integer("id") ?? 0
            let start = Self.pageKey(volume: volume, page: 0)
            let end = Self.pageKey(volume: volume + 1, page: 0)
            try database.run("DELETE FROM pages WHERE rowid > ? AND rowid < ?", .integer(start), .integer(end))
        }
        try database.run("DELETE FROM documents WHERE id = ?", .text(id))
        try database.run("DELETE FROM outputs WHERE document = ?", .text(id))
    }

    /// Drops what is known about a path, unless another result has been made from it since.
    func removeEntry(of result: StoredResult) throws {
        try database.run("DELETE FROM inputs WHERE path = ? AND result = ?", .blob(result.key.bytes), .text(result.id))
    }

    /// The inputs that have an output with this name.
    package func inputs(ofOutput name: FilePath) throws -> [FilePath] {
        let query = "SELECT path FROM outputs JOIN documents ON id = document WHERE name = ?"
        return try database.run(query, .blob(name.bytes)).compactMap { $0.path("path") }
    }

    /// Notes the settings against which `status` judges what is outdated. A run with nothing new writes nothing.
    func noteRun(settingsHash: String, unless current: String?) throws {
        guard settingsHash != current else { return }
        try database.transaction {
            try database.execute("DELETE FROM runs")
            try database.run(
                "INSERT INTO runs (settings, started) VALUES (?, ?)", .text(settingsHash),
                .integer(Host.nanosecondsSince1970))
        }
    }

    func lastRun() throws -> (settingsHash: String, started: Int)? {
        try database.run("SELECT settings, started FROM runs").first.map {
            ($0.text("settings") ?? "", $0.integer("started") ?? 0)
        }
    }
}
