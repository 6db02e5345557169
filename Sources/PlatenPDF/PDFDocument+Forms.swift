package import PlatenInterop

extension PDFDocument {
    /// Whether the document is a dynamic XFA form. Viewers that know XFA draw it from its XML, and never show its pages.
    package var isDynamicForm: Bool {
        let form = catalog["/AcroForm"]
        return catalog["/NeedsRendering"].isTrue || (!form["/XFA"].isNull && form["/Fields"].items.isEmpty)
    }

    /// Whether a field holds a signature, or the catalog a certification or usage rights.
    package var isSigned: Bool {
        !signedFields.isEmpty || ["/DocMDP", "/UR", "/UR3"].contains { catalog["/Perms"][$0].isDictionary }
    }

    /// Leaves the fields unsigned, as a signature that any change breaks would only mislead.
    package func removeSignatures() {
        for field in signedFields { field.remove("/V") }
        catalog.remove("/Perms")
        if catalog["/AcroForm"].isDictionary { catalog["/AcroForm"].remove("/SigFlags") }
    }

    /// The fields of its form, at every level, each before its children.
    package var formFields: [PDFObject] { catalog["/AcroForm"]["/Fields"].items.withDescendants }

    private var signedFields: [PDFObject] { formFields.filter { !$0["/V"]["/ByteRange"].isNull } }
}
