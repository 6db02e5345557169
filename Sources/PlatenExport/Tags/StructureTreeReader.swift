import PlatenInterop
import PlatenModel

/// Reads a PDF's structure tree for the document that takes some of its pages, which may be the same PDF.
struct StructureTreeReader {
    private let root: PDFObject
    private let target: PDFDocument
    /// The target's page and annotation for each of the source's, by its object's number.
    private var pages: [Int: PDFPage] = [:]
    private var annotations: [Int: PDFObject] = [:]
    /// Ends each ID, so that those of several files cannot clash.
    private let idEnding: String
    private var seen: Set<Int> = []
    /// The target's standard type for each type of a producer's own.
    private(set) var roles: [String: String]

    private static let copiedKeys = ["/T", "/Lang", "/Alt", "/ActualText", "/E", StructureElement.originKey]
    /// Deeper than any document nests, and shallow enough for a thread's stack.
    private static let deepestNesting = 100
    /// No page has more marked sequences, and each number below the largest takes room in the parent tree.
    private static let sequenceIDs = 0..<100_000

    init(
        _ source: PDFDocument, pages: [(original: PDFPage, copy: PDFPage)], in target: PDFDocument,
        roles: [String: String], idEnding: String
    ) {
        root = source.catalog["/StructTreeRoot"]
        self.target = target
        self.roles = roles
        self.idEnding = idEnding
        for (original, copy) in pages {
            self.pages[original.object.id ?? 0] = copy
            for (old, new) in zip(original.annotations, copy.annotations) { annotations[old.id ?? 0] = new }
        }
    }

    /// What stands in its `Document`, or else at its top.
    mutating func read() throws -> [StructureElement] {
        let top = StructureElement("/Document")
        top.kids = try root["/K"].oneOrMore.map { try kid($0, page: nil, depth: 0) }
        let elements = top.children.flatMap { element in
            guard element.type == top.type, element.children.count == element.kids.count else { return [element] }
            for child in element.children {
                child.entries["/Lang"] = child.entries["/Lang"] ?? element.entries["/Lang"]
            }
            return element.children
        }
        let language = root.document.catalog["/Lang"].text?.pdfString
        for element in elements { element.entries["/Lang"] = element.entries["/Lang"] ?? language }
        return elements
    }

    private mutating func kid(_ object: PDFObject, page inherited: Int?, depth: Int) throws -> StructureElement.Kid {
        let pageID = object["/Pg"].id ?? inherited
        if object["/S"].name != nil {
            return try element(object, page: pageID, depth: depth).map { .element($0) } ?? .gone
        }
        guard let page = pageID.flatMap({ pages[$0] }) else { return .gone }
        let place = StructureElement.Place(page: page, isInherited: true)
        if let id = object.integer ?? object["/MCID"].integer, Self.sequenceIDs.contains(id) {
            return .content(id: id, place, form: object["/Stm"].isStream ? copy(object["/Stm"]) : nil)
        }
        let referred = object["/Obj"]
        guard let found = referred.isStream ? copy(referred) : referred.id.flatMap({ annotations[$0] }) else {
            return .gone
        }
        return .object(found, place)
    }

    private mutating func element(_ object: PDFObject, page: Int?, depth: Int) throws -> StructureElement? {
        guard depth < Self.deepestNesting, object.id.map({ seen.insert($0).inserted }) != false else { return nil }
        let element = StructureElement(type(of: object["/S"]))
        element.kids = try object["/K"].oneOrMore.map { try kid($0, page: page, depth: depth + 1) }
        for key in Self.copiedKeys where !object[key].isNull { element.entries[key] = object[key].resolvedSyntax }
        if object["/ID"].text != nil { element.entries["/ID"] = try id(object["/ID"]) }
        // Classes are written out, since their names may clash too. An element's own attributes come last, and so count.
        let classes = object["/C"].oneOrMore.compactMap(\.name).flatMap { root["/ClassMap"][$0].oneOrMore }
        let attributes = try (classes + object["/A"].oneOrMore).filter(\.isDictionary).map(attribute)
        if !attributes.isEmpty { element.entries["/A"] = "[\(attributes.joined(separator: " "))]" }
        return element
    }

    /// A producer's own type keeps its name, unless another file has given that name another meaning.
    private mutating func type(of name: PDFObject) -> String {
        var standard = name
        for _ in 0..<Self.deepestNesting {
            guard let key = standard.name, case let next = root["/RoleMap"][key], next.name != nil, next.name != key
            else { break }
            standard = next
        }
        let own = name.resolvedSyntax
        let meaning = standard.resolvedSyntax
        guard own != meaning, meaning != "/Document", roles[own, default: meaning] == meaning else { return meaning }
        roles[own] = meaning
        return own
    }

    private func id(_ string: PDFObject) throws -> String { "<\((try string.bytes() + idEnding.utf8).hexadecimal)>" }

    private func attribute(_ old: PDFObject) throws -> String {
        let new = target.parse("<< >>")
        for key in old.keys { new[key] = copy(old[key]) }
        if old["/Headers"].isArray { try new.set("/Headers", "[\(old["/Headers"].items.map(id).joined())]") }
        return new.description
    }

    private func copy(_ object: PDFObject) -> PDFObject {
        guard object.document !== target else { return object }
        guard object.id == nil else { return target.copy(foreign: object) }
        if object.isArray {
            return target.parse(object.items.map { copy($0) }.pdfArray)
        }
        guard object.isDictionary else { return target.parse(object.description) }
        let new = target.parse("<< >>")
        for key in object.keys { new[key] = copy(object[key]) }
        return new
    }
}
