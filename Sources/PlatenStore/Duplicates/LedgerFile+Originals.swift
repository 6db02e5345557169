import PlatenInterop
package import PlatenModel

/// A filed document that is no duplicate, and that a later one may repeat.
package struct Original: Sendable {
    package let resultID: String
    /// Its place among that result's documents.
    package let number: Int
    /// See `LookupKeys.id`.
    package let id: Int
    package let name: FilePath
    package let summary: DocumentResult
}

/// `originals` has the keys of each document that is no duplicate, and `duplicates` has the others.
extension LedgerFile {
    /// A duplicate whose original this ledger does not list under the name that the duplicate gives.
    struct LooseDuplicate: Sendable {
        let resultID: String
        let number: Int
        let originalID: Int
        let originalName: String
    }

    static let firstVersionWithOriginals = 3

    /// Another shard's ledger may not have been migrated yet.
    private var listsOriginals: Bool {
        get throws { try schemaVersion() >= Self.firstVersionWithOriginals }
    }

    func indexAllOriginals() throws {
        for row in try database.run("SELECT id FROM documents") { try indexOriginals(of: row.text("id") ?? "") }
    }

    /// For a result whose pages are in the search index already.
    private func indexOriginals(of resultID: String) throws {
        let query = """
            SELECT id, pages, summary,
                (SELECT group_concat(text, ' ') FROM pages
                    WHERE rowid > volumes.id << ?1 AND rowid <= (volumes.id << ?1) + ?2) AS text
            FROM volumes WHERE document = ?3 ORDER BY number
            """
        var pagesBefore = 0
        for row in try database.run(query, .integer(Self.pageBits), .integer(LookupKeys.pagesUsed), .text(resultID)) {
            defer { pagesBefore += row.integer("pages") ?? 0 }
            let summary = try row.summary()
            let keys = LookupKeys(summary, pagesBefore: pagesBefore, pages: [row.text("text") ?? ""])
            try indexOriginal(summary, keys: keys, volume: row["id"])
        }
    }

    func indexOriginal(_ summary: DocumentResult, keys: LookupKeys, volume: Database.Value) throws {
        if let name = summary.duplicateOf, let original = summary.originalID {
            try database.run("REPLACE INTO duplicates VALUES (?, ?, ?)", volume, .integer(original), .text(name))
        } else {
            for key in keys.all { try database.run("REPLACE INTO originals VALUES (?, ?)", .integer(key), volume) }
        }
    }

    func unindexOriginal(volume: Database.Value) throws {
        try database.run("DELETE FROM originals WHERE volume = ?", volume)
        try database.run("DELETE FROM duplicates WHERE volume = ?", volume)
    }

    /// For each document's keys, the originals that it most likely repeats.
    ///
    /// - Parameter excluded: The id of a result whose documents do not count.
    func likeliestOriginals(for documents: [LookupKeys], excluding excluded: String) throws -> [[Original]] {
        let query = """
            SELECT volume FROM (SELECT volume FROM originals WHERE key = ?1 ORDER BY volume DESC LIMIT ?3)
            CROSS JOIN volumes ON id = volume WHERE document != ?2
            """
        return try database.transaction(isWriting: false) {
            guard try listsOriginals else { return documents.map { _ in [] } }
            return try documents.map { keys in
                try keys.likeliest { key, limit in
                    try database.run(query, .integer(key), .text(excluded), .integer(limit)).map { $0["volume"] }
                }.compactMap(original(volume:))
            }
        }
    }

    private func original(volume: Database.Value) throws -> Original? {
        let query = """
            SELECT document, number, name, summary,
                (SELECT coalesce(sum(pages), 0) FROM volumes AS earlier
                    WHERE earlier.document = volumes.document AND earlier.number < volumes.number) AS pages_before
            FROM volumes WHERE id = ?
            """
        return try database.run(query, volume).first.map { row in
            let summary = try row.summary()
            return Original(
                resultID: row.text("document") ?? "", number: row.integer("number") ?? 0,
                id: LookupKeys(summary, pagesBefore: row.integer("pages_before") ?? 0, pages: []).id,
                name: row.path("name") ?? "", summary: summary)
        }
    }

    /// The documents that have an id. Copies that were filed before platen looked for duplicates have the same.
    func originals(withID id: Int) throws -> [Original] {
        guard try listsOriginals else { return [] }
        return try database.run("SELECT volume FROM originals WHERE key = ?", .integer(id))
            .compactMap { try original(volume: $0["volume"]) }
    }

    func looseDuplicates() throws -> [LooseDuplicate] {
        guard try listsOriginals else { return [] }
        let query = """
            SELECT document, number, original, duplicates.name AS original_name
            FROM duplicates CROSS JOIN volumes ON id = duplicates.volume
            WHERE NOT EXISTS (
                SELECT 1 FROM originals JOIN volumes AS first ON first.id = originals.volume
                WHERE key = original AND CAST(first.name AS TEXT) = duplicates.name)
            """
        return try database.run(query).map { row in
            LooseDuplicate(
                resultID: row.text("document") ?? "", number: row.integer("number") ?? 0,
                originalID: row.integer("original") ?? 0, originalName: row.text("original_name") ?? "")
        }
    }

    /// How many rows this connection has changed.
    func changeCount() throws -> Int { try database.run("SELECT total_changes() AS n").first?.integer("n") ?? 0 }
}
