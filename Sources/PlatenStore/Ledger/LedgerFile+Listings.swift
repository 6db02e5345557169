import PlatenInterop
package import PlatenModel
import PlatenSystem

/// What lists and fuzzy searches go by. `listings` has a short row for each row of `volumes`, and `facts` indexes each
/// document's name, title, tags and fields. See also `Vocabulary`.
extension LedgerFile {
    static let firstVersionWithListings = 4

    /// Senders are compared in this form.
    static func key(ofSender name: String) -> String {
        name.terms.isEmpty ? name : name.terms.joined(separator: " ")
    }

    /// Lists one of a result's documents.
    func list(document number: Int, of result: StoredResult, volume: Database.Value) throws {
        let summary = result.documents[number].document.summary
        let sender = summary.sender
        let total = summary.fields["total"].flatMap { Cents.parse($0.value) }
        try database.run(
            """
            INSERT INTO listings
            SELECT volumes.id, ?, finished, type, date, substr(date, 1, 4), tags, ?, ?, ?, ?
            FROM volumes JOIN documents ON documents.id = document WHERE volumes.id = ?
            """, .text(result.id(ofDocument: number)), sender.map { .text($0) } ?? .null,
            sender.map { .text(Self.key(ofSender: $0)) } ?? .null, total.map { .integer($0) } ?? .null,
            .integer(summary.review.isEmpty ? 0 : 1), volume)
    }

    func unlist(volume: Database.Value) throws {
        try database.run("DELETE FROM listings WHERE id = ?", volume)
        try database.run("DELETE FROM facts WHERE rowid = ?", volume)
    }

    func listAll() throws {
        var result: StoredResult?
        try database.forEachRow("SELECT id, document, number FROM volumes ORDER BY id") { row in
            let id = row.text("document") ?? ""
            if result?.id != id { result = try store.result(id) }
            guard let result, let number = row.integer("number"), result.documents.indices.contains(number) else {
                return
            }
            try list(document: number, of: result, volume: row["id"])
            let facts = result.searchableFacts(ofDocument: number)
            try IndexAdditions(facts: [(row.integer("id") ?? 0, facts)]).write(to: database)
        }
        try Vocabulary(database: database).rebuild()
    }

    /// A reader may not migrate a ledger, so it makes what that lacks as temporary tables.
    func ensureListings() throws {
        let query = "SELECT 1 FROM sqlite_master WHERE name = ?1 UNION SELECT 1 FROM sqlite_temp_master WHERE name = ?1"
        try database.transaction(isWriting: false) {
            guard try database.run(query, .text("listings")).isEmpty else { return }
            try database.execute(
                Self.migrations[Self.firstVersionWithListings - 1].replacing("TABLE ", with: "TABLE temp."))
            try listAll()
        }
    }
}

extension DocumentResult {
    /// platen 1.0.0 found only a receipt's merchant.
    package var sender: String? { (fields["sender"] ?? fields["merchant"])?.value }
}
