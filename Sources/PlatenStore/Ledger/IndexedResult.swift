import PlatenModel

/// All that a ledger lists of a result. It is worked out before the ledger is locked, so that many cores can share that.
struct IndexedResult: Sendable {
    struct Document {
        /// As JSON.
        let summary: String
        let tags: String
        /// The text by which its name and its fields are found.
        let facts: String
        /// The text of each page, as the search index has it.
        let pages: [String]
        let keys: LookupKeys
    }

    let result: StoredResult
    let documents: [Document]
    let words: Vocabulary.Words

    init(_ result: StoredResult, in store: ResultStore) throws {
        var texts: [PageSlot: String] = [:]
        if !result.isOverwritten {
            try store.forEachPage(of: result.id) { slot, _, page in texts[slot] = SearchQuery.searchable(page.text) }
        }
        var pagesBefore = 0
        self.result = result
        documents = try result.documents.enumerated().map { number, filed in
            let summary = filed.document.summary
            let pages = filed.document.slots.map { texts[$0] ?? "" }
            defer { pagesBefore += pages.count }
            return try Document(
                summary: JSON.text(summary), tags: JSON.text(summary.tags.map { $0.lowercased() }),
                facts: result.searchableFacts(ofDocument: number), pages: pages,
                keys: LookupKeys(summary, pagesBefore: pagesBefore, pages: pages))
        }
        words = Vocabulary.Words(in: documents.flatMap { [$0.facts] + $0.pages })
    }
}

extension StoredResult {
    /// A document's name, title, tags and fields, as the search index has them.
    func searchableFacts(ofDocument number: Int) -> String {
        let summary = documents[number].document.summary
        let values = summary.fields.sorted { $0.key < $1.key }.flatMap { $0.value.values ?? [$0.value.value] }
        let source = FilePath(summary.source.path).name
        let facts = ["\(name(ofDocument: number))", "\(source)", summary.title ?? ""] + summary.tags + values
        return SearchQuery.searchable(facts.filter { !$0.isEmpty }.uniqued.joined(separator: " · "))
    }
}
