import PlatenInterop
package import PlatenModel
import PlatenSystem

/// The right to revise an output folder's documents, which one process has at a time. A run may go on meanwhile.
package final class RevisionSession: Sendable {
    package let root: FilePath
    private let lock: FileLock

    private var state: StateFolder { StateFolder(in: root) }
    private var journal: RevisionJournal { RevisionJournal(root: root) }

    /// Nil while another has the right.
    package init?(in output: FilePath) throws {
        let state = try StateFolder(existingIn: output)
        root = try output.resolved()
        lock = try FileLock(state.lockFile)
        guard try lock.take(RevisionJournal.preparationSlot) else { return nil }
    }

    /// Whether the folder's outputs stand among its inputs.
    package var isInPlace: Bool {
        get throws { try state.isInPlace }
    }

    /// Finishes a revision that was cut short, unless a run has. Returns what had been asked for, and the IDs of the
    /// new documents.
    package func recover() throws -> (request: String, documents: [String])? {
        try journal.recover()
        return try journal.untoldRevision().map { ($0.request, $0.documents) }
    }

    /// An empty workplace with all of a result's pages.
    package func makeSpool(of result: StoredResult) throws -> Spool {
        try clear()
        let spool = Spool(folder: journal.folder.appending("pages"))
        try spool.folder.makeFolder(durably: true)
        try state.results.restorePages(of: result, into: spool, includingFailed: true)
        guard try spool.holds(side: result.fingerprints.count) else {
            throw PlatenError(
                .environment, path: FilePath(result.source.path), "its stored result is damaged",
                remedy: "read it again with --force")
        }
        return spool
    }

    /// Makes a revision count. Returns the new result with the IDs of the new documents, or nil if a run has changed
    /// the old result meanwhile.
    package func commit(
        _ revision: inout Revision, _ replacements: [Revision.Replacement], amendments: Amendments,
        template: NameTemplate?, pages spool: Spool, request: String
    ) throws -> (result: StoredResult, documents: [String])? {
        try journal.exclusively {
            let old = revision.old
            let stored = try state.results.result(old.id).map { try JSON.encode(ResultRecord($0)) }
            guard try stored == JSON.encode(ResultRecord(old)) else { return nil }
            let record = try revision.plan(
                replacements, amendments: amendments, template: template, pages: spool, request: request)
            try journal.commit(record)
            let new = try state.results.result(record.id) ?? state.results.result(old.id)
            return new.map { ($0, record.documents) }
        }
    }

    /// A value of each field that any document has.
    package func exampleFields() throws -> [String: String] {
        let query = """
            SELECT field.key AS name, max(json_extract(field.value, '$.value')) AS example
            FROM volumes, json_each(summary, '$.fields') AS field GROUP BY field.key
            """
        let rows = try state.reading { try $0.flatMap { try $0.database.run(query) } }
        return Dictionary(rows.map { ($0.text("name") ?? "", $0.text("example") ?? "") }) { first, _ in first }
    }

    /// Some other results that were made with the same settings.
    package func results(like result: StoredResult, limit: Int) throws -> [StoredResult] {
        let query = "SELECT id FROM documents WHERE settings = ? AND id != ? LIMIT ?"
        let rows = try state.reading { ledgers in
            try ledgers.flatMap {
                try $0.database.run(query, .text(result.settingsHash), .text(result.id), .integer(limit))
            }
        }
        return try rows.compactMap { try $0.text("id").flatMap { try state.results.result($0) } }
    }

    /// Writes the table anew, if the folder has one. Returns a warning if it could not have its usual name.
    package func updateTable(with formatter: any SummaryFormatter) throws -> (name: FilePath, text: String)? {
        if try state.reading({ try $0.contains { try !$0.looseDuplicates().isEmpty } }) {
            try DuplicateLinks(root: root, formatter: formatter).mend()
        }
        return try TableFile(root: root).update(with: formatter).first
    }

    /// Gives the state folder's owner the files that another user has just written there, such as the table's.
    package func returnFilesToOwner() throws {
        guard try !state.lockFile.status().isOwn else { return }
        for path in try state.path.names().map(state.path.appending) {
            guard let status = try path.statusIfPresent(followingLinks: false), status.isFile, status.isOwn else {
                continue
            }
            try path.giveToOwner(of: state.lockFile)
        }
    }

    /// Lets the next session in.
    package func release() { lock.close() }

    /// Empties the workplace. A revision that an error has interrupted is finished first.
    package func clear() throws {
        try journal.recover()
        try journal.folder.remove()
    }
}
