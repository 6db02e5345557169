import PlatenInterop

extension PDFDocument {
    /// Whether viewers show the document's attachments in place of its pages.
    var isPortfolio: Bool { catalog["/Collection"].isDictionary && !attachments.isEmpty }

    /// The file specifications in the name tree of embedded files, in its order.
    var attachments: [PDFObject] {
        var nodes = [catalog["/Names"]["/EmbeddedFiles"]]
        var seen: Set<Int> = []
        var found: [PDFObject] = []
        while let node = nodes.popLast() {
            if let id = node.id, !seen.insert(id).inserted { continue }
            found += node["/Names"].items.filter(\.isDictionary)
            let kids = node["/Kids"]
            if kids.id.map({ seen.insert($0).inserted }) ?? true { nodes += kids.items.reversed() }
        }
        return found
    }
}
