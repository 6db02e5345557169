import PlatenInterop

/// A tree of several nodes, which only dozens of attachments make, is left as it is.
extension PDFDocument {
    func removeAttachments(named names: Set<String>) {
        guard !names.isEmpty else { return }
        keepAttachments { !names.contains($0.attachmentName) }
        guard catalog["/AF"].isArray else { return }
        let associated = catalog["/AF"].items.filter { !names.contains($0.attachmentName) }
        catalog.set("/AF", associated.pdfArray)
    }

    /// The parts of one PDF each have its attachments, and a join brings them together again.
    func removeRepeatedAttachments() throws {
        var seen: [String: [PDFObject]] = [:]
        try keepAttachments { file in
            let stream = file.attachedStream
            guard stream.isStream else { return true }
            let namesakes = seen[file.attachmentName, default: []]
            if try namesakes.contains(where: { try $0.data(decoded: false) == stream.data(decoded: false) }) {
                return false
            }
            seen[file.attachmentName] = namesakes + [stream]
            return true
        }
    }

    private func keepAttachments(where isKept: (PDFObject) throws -> Bool) rethrows {
        let tree = catalog["/Names"]["/EmbeddedFiles"]
        let entries = tree["/Names"].items
        guard !entries.isEmpty else { return }
        let kept = try stride(from: 1, to: entries.count, by: 2).filter { try isKept(entries[$0]) }
        tree.set("/Names", "[\(kept.map { "\(entries[$0 - 1]) \(entries[$0])" }.joined(separator: " "))]")
    }
}
