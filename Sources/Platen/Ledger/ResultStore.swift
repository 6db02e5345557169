import PlatenCore
import PlatenSystem

/// The folder of stored results. Each is a file of JSON lines: the `StoredResult`, and then each page's three
/// lines from the spool. Its name starts with the hash of its content, so that every shard finds every other's work.
struct ResultStore: Sendable {
    let folder: FilePath

    private static let (final, pending) = (".jsonl", ".pending")

    private func path(_ id: String, _ ending: String = final) -> FilePath {
        folder.appending("\(id.prefix(2))/\(id)\(ending)")
    }

    /// Nil if there is none, or it is damaged.
    func result(_ id: String) throws -> StoredResult? { try read(path(id)) }

    func has(_ id: String) -> Bool { path(id).exists }

    /// A result whose outputs were being given their names when its run died.
    func pendingResult(_ id: String) throws -> StoredResult? { try read(path(id, Self.pending)) }

    /// A result for the same content under any name.
    func firstResult(sha256: String, where isWanted: (StoredResult) -> Bool) throws -> StoredResult? {
        try files(in: path(sha256).parent).lazy.filter { $0.name.bytes.starts(with: sha256.utf8) }.compactMap(read)
            .first(where: isWanted)
    }

    /// Also gives the time at which each was stored.
    func forEachResult(_ body: (StoredResult, Int) throws -> Void) throws {
        for name in folder.exists ? try folder.names() : [] {
            for file in try files(in: folder.appending(name)) {
                if let result = try read(file) { try body(result, file.status().stamp.modified) }
            }
        }
    }

    func storePending(_ result: StoredResult, pages spool: Spool) throws {
        let (target, draft) = (path(result.id, Self.pending), spool.folder.appending("stored"))
        let file = try File(creating: draft)
        try file.write(JSON.line(result))
        for side in 1...result.fingerprints.count {
            for (slot, var notes) in try spool.notes(ofSide: side) {
                // Pictures are not kept: they are made again from the input.
                (notes.picture, notes.files) = (nil, [:])
                try file.write(Spool.lines(notes, spool.page(slot)))
            }
        }
        try file.sync()
        try target.parent.makeFolder()
        try draft.move(to: target, replacing: true)
    }

    func confirm(_ id: String) throws { try path(id, Self.pending).rename(to: path(id)) }

    func remove(_ id: String) throws {
        for ending in [Self.final, Self.pending] { try path(id, ending).remove() }
    }

    /// Puts a result's pages into a spool. A page that is missing or damaged is left out, and so gets read again.
    func restorePages(of result: StoredResult, into spool: Spool, includingFailed: Bool) throws {
        try forEachPage(of: result.id) { slot, notes, page in
            if includingFailed || notes.failure == nil { try spool.store(slot, notes: notes, page: page) }
        }
    }

    /// In the order of the input. It stops at the first damage.
    func forEachPage(of id: String, _ body: (Slot, PageNotes, StoredPage) throws -> Void) throws {
        var (reader, slot) = (LineReader(try File(reading: path(id))), Slot(side: 1))
        _ = try reader.next()
        while let (notes, page) = try Spool.nextPage(from: &reader) {
            try body(slot, notes, page)
            slot = notes.hasSecond ? Slot(side: slot.side, isSecond: true) : Slot(side: slot.side + 1)
        }
    }

    private func files(in folder: FilePath) throws -> [FilePath] {
        guard try folder.statusIfPresent()?.isFolder == true else { return [] }
        return try folder.names().filter { $0.description.hasSuffix(Self.final) }.map(folder.appending)
    }

    private func read(_ path: FilePath) throws -> StoredResult? {

        guard try path.statusIfPresent() != nil else { return nil }
        var reader = LineReader(try File(reading: path))
        guard let line = try reader.next(), let result = try StoredResult(stored: line, at: path) else { return nil }
        return result.fingerprints.isEmpty || result.documents.isEmpty ? nil : result
    }
}
