import PlatenInterop
import PlatenModel

/// Brings what platen has written into a PDF's metadata up to date. What the PDF says of itself stays.
struct PDFMetadataEditor {
    private var metadata: PDFMetadata

    /// Each of these allows an Info dictionary, and the properties that repeat it.
    private static let editableParts = 1...3

    init(_ document: PDFDocument) throws {
        metadata = try PDFMetadata(of: document)
    }

    /// Whether a change leaves a claim of PDF/A as true as it is.
    var canEdit: Bool { !metadata.claimsPDFA || metadata.pdfaPart.map(Self.editableParts.contains) == true }

    var title: String? { metadata["/Title"] }

    /// Returns whether anything has changed.
    mutating func replace(_ old: DocumentResult, with new: DocumentResult) throws -> Bool {
        let before = entries(for: old)
        let after = entries(for: new)
        var changes: [String: String?] = [:]
        for key in ["/Title", "/Subject"] where metadata[key] == nil || metadata[key] == before[key] {
            changes[key] = .some(after[key])
        }
        if old.tags != new.tags {
            changes["/Keywords"] = .some(Self.keywords(metadata["/Keywords"], old.tags, new.tags))
        }
        changes = changes.filter { metadata[$0.key] != $0.value }
        for (key, value) in changes { metadata[key] = value }
        try metadata.save()
        return !changes.isEmpty
    }

    private func entries(for result: DocumentResult) -> [String: String] {
        let description = PDFDescription(result, author: nil)
        var entries = Dictionary(uniqueKeysWithValues: description.entries(besideKeywords: nil))
        if metadata.claimsPDFUA { entries["/Title"] = entries["/Title"] ?? description.stem }
        return entries
    }

    private static func keywords(_ present: String?, _ oldTags: [String], _ newTags: [String]) -> String? {
        let others = PDFDescription.keywords(in: present).filter { !oldTags.contains($0) }
        let all = (others + newTags).filter { !$0.isEmpty }.uniqued
        return all.isEmpty ? nil : all.joined(separator: ", ")
    }
}
