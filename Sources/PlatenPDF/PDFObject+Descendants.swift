package import PlatenInterop

extension [PDFObject] {
    /// These nodes and all under their `/Kids`, each before its children. A damaged tree may lead in a circle, through a
    /// node or through an array of them, so each is entered once.
    package var withDescendants: [PDFObject] {
        var pending = [PDFObject](reversed())
        var seen: Set<Int> = []
        var found: [PDFObject] = []
        func isNew(_ object: PDFObject) -> Bool { object.id.map { seen.insert($0).inserted } ?? true }
        while let node = pending.popLast() {
            guard isNew(node) else { continue }
            found.append(node)
            if isNew(node["/Kids"]) { pending += node["/Kids"].items.reversed() }
        }
        return found
    }
}
