import PlatenInterop

extension PDFDocument {
    /// Whether the document is a dynamic XFA form. Viewers that know XFA draw it from its XML, and never show its pages.
    var isDynamicForm: Bool {
        let form = catalog["/AcroForm"]
        return catalog["/NeedsRendering"].isTrue || (!form["/XFA"].isNull && form["/Fields"].items.isEmpty)
    }

    /// Whether a field holds a signature, or the catalog a certification or usage rights.
    var isSigned: Bool {
        var fields = catalog["/AcroForm"]["/Fields"].items
        var seen: Set<Int> = []
        while let field = fields.popLast() {
            if let id = field.id, !seen.insert(id).inserted { continue }
            if !field["/V"]["/ByteRange"].isNull { return true }
            fields += field["/Kids"].items
        }
        return !catalog["/Perms"].values.isEmpty
    }
}
