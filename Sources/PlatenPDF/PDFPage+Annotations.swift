package import PlatenInterop

extension PDFPage {
    /// Removes all annotations but links. The form loses the fields that were shown by them alone, and goes if it has none.
    package func removeMarkup() {
        let widgets = Set(annotations.filter { $0["/Subtype"].name == "/Widget" }.compactMap(\.id))
        keepAnnotations { $0["/Subtype"].name == "/Link" }
        let form = document.catalog["/AcroForm"]
        guard form.isDictionary, !widgets.isEmpty || form["/Fields"].items.isEmpty else { return }
        var seen: Set<Int> = []
        if !form.removeFields(widgets, under: "/Fields", seen: &seen) { document.catalog.remove("/AcroForm") }
    }

    package func removeLinks() { keepAnnotations { $0["/Subtype"].name != "/Link" } }

    private func keepAnnotations(where isKept: (PDFObject) -> Bool) {
        let kept = annotations.filter { $0.isDictionary && isKept($0) }
        object.set("/Annots", kept.isEmpty ? "null" : kept.pdfArray)
    }
}

extension PDFObject {
    /// No form is nested deeper, and the stack has room for this.
    private static let deepestField = 64

    /// Takes widgets out of the tree of fields below this node. Returns whether it has any field left.
    fileprivate func removeFields(_ widgets: Set<Int>, under key: String, seen: inout Set<Int>, depth: Int = 0) -> Bool
    {
        let kept = self[key].items.filter { field in
            if let id = field.id, widgets.contains(id) || !seen.insert(id).inserted { return false }
            guard !field["/Kids"].items.isEmpty, depth < Self.deepestField else { return true }
            return field.removeFields(widgets, under: "/Kids", seen: &seen, depth: depth + 1)
        }
        set(key, kept.pdfArray)
        return !kept.isEmpty
    }
}
