import PlatenInterop
import PlatenPDF

/// The rules of PDF/A for what belongs to the whole document.
struct CatalogAudit {
    let findings: PDFAFindings

    static let slideShowLoss = "PDF/A allows no slide show, so it was removed"

    private var catalog: PDFObject { findings.document.catalog }

    func examine() throws {
        let actions = ActionAudit(findings: findings)
        actions.examine("/OpenAction", of: catalog)
        for bookmark in findings.document.bookmarks { actions.examine(of: bookmark) }
        let names = catalog["/Names"]
        let hasScripts = !names["/JavaScript"].treeEntries(under: "/Names").isEmpty
        findings.remove("/JavaScript", from: names, losing: hasScripts ? ActionAudit.loss : nil)
        findings.remove("/AlternatePresentations", from: names, losing: Self.slideShowLoss)
        // The usage rights under `/Perms` rest on a signature, which no rewritten file keeps.
        findings.remove("/Version", "/Requirements", "/Perms", from: catalog)
        let roles = catalog["/StructTreeRoot"]["/RoleMap"]
        for role in roles.keys + roles.values.compactMap(\.name) { try SyntaxAudit.examine(shownName: role) }
        try examineForm()
        try examineLayers()
    }

    /// A form would no longer work without its scripts, so they are not removed.
    private func examineForm() throws {
        let form = catalog["/AcroForm"]
        guard form["/XFA"].isNull, !catalog["/NeedsRendering"].isTrue else { throw PDFAObstacle("it has an XFA form") }
        let fields = findings.document.formFields
        if form["/NeedAppearances"].isTrue {
            guard fields.isEmpty else { throw PDFAObstacle("its form fields have no fixed appearance") }
            findings.remove("/NeedAppearances", from: form)
        }
        for field in fields { try examine(field: field) }
    }

    func examine(field: PDFObject) throws {
        guard field["/A"].isNull, field["/AA"].keys.isEmpty else { throw PDFAObstacle("it has fields with scripts") }
        findings.remove("/AA", from: field)
    }

    /// Each configuration of the layers needs a name of its own, and must list them all.
    private func examineLayers() throws {
        let layers = catalog["/OCProperties"]
        var names: Set<String> = []
        for (number, configuration) in zip(1..., layers["/D"].oneOrMore + layers["/Configs"].items) {
            let switches = configuration["/AS"].items.flatMap { $0["/OCGs"].items }
            guard switches.isEmpty else { throw PDFAObstacle("it has layers that switch by themselves") }
            findings.remove("/AS", from: configuration)
            var name = configuration["/Name"].text ?? ""
            while name.isEmpty || !names.insert(name).inserted { name += "\(number)" }
            if name != configuration["/Name"].text {
                findings.mend { [name] in configuration.set("/Name", name.pdfString) }
            }
            let order = configuration["/Order"]
            let listed = Set(order.items.flatMap { [$0] + $0.items }.flatMap { [$0] + $0.items }.compactMap(\.id))
            let missing = layers["/OCGs"].items.filter { !listed.contains($0.id ?? 0) }
            guard order.isArray, !missing.isEmpty else { continue }
            let all = (order.items + missing).pdfArray
            findings.mend { configuration.set("/Order", all) }
        }
    }
}
