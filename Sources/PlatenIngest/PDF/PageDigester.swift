import PlatenInterop
import PlatenModel

/// Hashes all that a PDF's pages hold, so that a page is known again in a file that was written anew.
///
/// Neither its text nor its picture is enough: two forms differ in their handwriting, and two copies of a scan in
/// their annotations. Fonts are left out, since a scanner's subset grows with each page that it adds.
struct PageDigester {
    private var hash = SHA256()
    /// The order in which objects were met. Their own numbers change from file to file.
    private var ordinals: [Int: Int] = [:]
    /// What pages share is gone through only once, and known by its object's number.
    private var seenResources: Set<Int> = []
    private var externalObjectNames: [Int: Set<String>] = [:]

    /// The keys that say where an object stands in its file, or lead to fonts.
    private static let ignoredKeys: Set = ["/Length", "/StructParents", "/StructParent", "/Font", "/ProcSet"]

    static func digests(of pages: [PDFPage], in document: PDFDocument) throws -> [String] {
        var digester = PageDigester()
        // What belongs to no page counts for each.
        let catalog = document.catalog
        let common = try digester.digest(of: [catalog["/Names"]["/EmbeddedFiles"], catalog["/AcroForm"]["/XFA"]])
        let digests = try pages.map { try SHA256.of(common + digester.digest(of: $0)) }
        try document.check()
        return digests
    }

    private mutating func digest(of page: PDFPage) throws -> String {
        let resources = page.object["/Resources"]
        let ownKeys = page.object.keys.filter { !Self.ignoredKeys.contains($0) && $0 != "/Resources" }
        let isNew = resources.id.map { seenResources.insert($0).inserted } ?? true
        let resourceKeys = isNew ? resources.keys.filter { !Self.ignoredKeys.contains($0) && $0 != "/XObject" } : []
        let drawn = try drawnNames(on: page)
        add(text: (ownKeys + resourceKeys + drawn).joined())
        return try digest(
            of: ownKeys.map { page.object[$0] } + resourceKeys.map { resources[$0] }
                + drawn.map { resources["/XObject"][$0] })
    }

    /// Some programs list the pictures of all pages in one place, which then grows with the file.
    private mutating func drawnNames(on page: PDFPage) throws -> [String] {
        let resources = page.object["/Resources"]
        let listID = resources["/XObject"].id ?? resources.id
        let listed = listID.flatMap { externalObjectNames[$0] } ?? Set(resources["/XObject"].keys)
        guard listed.count > 1 else { return Array(listed) }
        if let listID { externalObjectNames[listID] = listed }
        var drawn: Set<String> = []
        do {
            try page.object.forEachOperation { operation, _ in
                if operation.name == "Do" { drawn.insert(operation.resource) }
            }
        } catch let error as PlatenError where error.kind == .input {
            return listed.sorted()
        }
        return drawn.filter(listed.contains).sorted()
    }

    private mutating func digest(of roots: [PDFObject]) throws -> String {
        var pending = roots
        while let object = pending.popLast() { pending += try add(object) }
        defer { hash = SHA256() }
        return hash.finish()
    }

    /// Returns the object's parts, which have yet to be added.
    private mutating func add(_ object: PDFObject) throws -> [PDFObject] {
        if let id = object.id, object.isArray || object.isDictionary || object.isStream {
            let isPage = ["/Page", "/Pages"].contains(object["/Type"].name)
            guard !isPage, ordinals[id] == nil else {
                add(text: "object \(ordinals[id] ?? -1)")
                return []
            }
            ordinals[id] = ordinals.count
        }
        if object.isArray {
            let items = object.items
            add(text: "array of \(items.count)")
            return items
        }
        if object.isStream { try add(text: streamDigest(of: object)) }
        let keys = object.keys.filter { !Self.ignoredKeys.contains($0) }
        add(text: object.isDictionary || object.isStream ? "keys \(keys.joined())" : object.resolvedSyntax)
        return keys.map { object[$0] }
    }

    /// Whether a broken stream matters is for the reading of its page to say. Here it only matches no other.
    private func streamDigest(of stream: PDFObject) throws -> String {
        do {
            return try SHA256.of(stream.data(decoded: false))
        } catch let error as PlatenError where error.kind == .input {
            return "\(UInt64.random(in: 0 ... .max))"
        }
    }

    private mutating func add(text: String) { hash.add(Array("\(text)\n".utf8)) }
}
