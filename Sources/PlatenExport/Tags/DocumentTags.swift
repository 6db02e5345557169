import PlatenInterop
import PlatenModel
import PlatenPDF

/// The tags of a PDF that is being assembled: those that its pages bring along, and those that platen gives them.
final class DocumentTags {
    private enum Source {
        /// platen has tagged the page before, and does so anew if its content changes.
        case platen
        case other
    }

    private let document: PDFDocument
    /// Whether the pipeline asks for tags.
    private let isWanted: Bool
    private let top = StructureElement("/Document")
    private var blocks: BlockTagger
    private var roles: [String: String] = [:]
    /// Who has tagged each page that came with tags, by its object's number.
    private var inherited: [Int: Source] = [:]
    private var tagged: Set<Int> = []
    private var filesRead = 0
    /// Whether the PDF that is changed in place has another program's tree, which stays as it is.
    private var keepsForeignTree = false
    /// Whether the tree that is to be written differs from the one that the PDF has.
    private var isChanged = false
    private var obstacle: String?

    private static let foreignTags = "it has tags of its own, which are kept"

    init(_ document: PDFDocument, isWanted: Bool) {
        self.document = document
        self.isWanted = isWanted
        blocks = BlockTagger(addingTo: top)
    }

    /// Where some of the pages have tags, all get them. A screen reader would else pass the others over.
    var tagsPages: Bool { !keepsForeignTree && (isWanted || !inherited.isEmpty) }

    /// Takes over the tags of a file's pages.
    ///
    /// - Parameter isWhole: Whether the file is the document itself, and has kept all its pages.
    func adopt(_ pages: [(original: PDFPage, copy: PDFPage)], of source: PDFDocument, isWhole: Bool = false) throws {
        let root = source.catalog["/StructTreeRoot"]
        guard !root["/K"].oneOrMore.isEmpty else { return }
        let isOwn = root[StructureTreeWriter.ownKey].isTrue
        if !isOwn { obstacle = obstacle ?? Self.foreignTags }
        keepsForeignTree = !isOwn && source === document
        guard !keepsForeignTree else { return }
        if try !PDFMetadata(of: source).claimsPDFUA { obstacle = obstacle ?? "an earlier PDF with its pages was not" }
        isChanged = isChanged || !isWhole
        filesRead += 1
        var reader = StructureTreeReader(source, pages: pages, in: document, roles: roles, idEnding: "-\(filesRead)")
        let elements = try reader.read()
        roles = reader.roles
        top.kids += elements.map { .element($0) }
        let used = Set(elements.flatMap(\.pageIDs))
        for (_, copy) in pages where used.contains(copy.object.id ?? 0) || (isOwn && source !== document) {
            inherited[copy.object.id ?? 0] = isOwn ? .platen : .other
        }
    }

    /// Whether a page is to get tags now.
    ///
    /// - Parameter isRewritten: Whether it gets new words or a new picture.
    func needsTags(_ page: PDFPage, isRewritten: Bool) -> Bool {
        let source = inherited[page.object.id ?? 0]
        return tagsPages && (source == nil || (source == .platen && isRewritten))
    }

    /// Tags a page that has all its content but the text layer, which must then be marked by what this returns.
    func tag(_ page: PDFPage, as result: Page, fromPixels: Transform) throws -> PageMarks {
        isChanged = true
        tagged.insert(page.object.id ?? 0)
        page.object.remove("/StructParents")
        let marks = blocks.add(result, on: page, fromPixels: fromPixels)
        try marks.tagContent(fromPixels: fromPixels)
        tagAnnotations(of: page) { marks.text(in: fromPixels.inverse.apply(to: $0)) }
        obstacle = try obstacle ?? AccessibilityAudit.obstacle(on: page, number: result.number)
        return marks
    }

    /// One without a description gets the words that it lies on, or its address. None is invented.
    private func tagAnnotations(of page: PDFPage, words: (Rectangle) -> String) {
        let annotations = page.annotations.filter(\.isDictionary).map {
            $0.id == nil ? document.add($0.description) : $0
        }
        guard !annotations.isEmpty else { return }
        page.object.set("/Annots", annotations.pdfArray)
        page.object.set("/Tabs", "/S")
        for annotation in annotations where annotation["/Subtype"].name != "/Popup" {
            let type = ["/Link": "/Link", "/Widget": "/Form"][annotation["/Subtype"].name] ?? "/Annot"
            top.add("/P").add(type).kids = [.object(annotation, StructureElement.Place(page: page))]
            guard type == "/Link", annotation["/Contents"].text?.isEmpty != false else { continue }
            let texts = [Rectangle(edges: annotation["/Rect"].numbers).map(words), annotation["/A"]["/URI"].text]
            if let text = texts.compactMap(\.self).first(where: { !$0.isEmpty }) {
                annotation.set("/Contents", text.pdfString)
            }
        }
    }

    /// Writes the tree and the bookmarks. Returns whether the PDF is PDF/UA-1, or nil where nothing has changed that,
    /// and a reason for review if it was to be and is not.
    ///
    /// - Parameters:
    ///   - language: The document's tag of BCP 47, if that is known.
    ///   - hasChangedPages: Whether any page has been changed, moved or taken out.
    func finish(pages: [PDFPage], language: String?, hasChangedPages: Bool) throws -> (
        isAccessible: Bool?, review: String?
    ) {
        let isWritten = tagsPages && isChanged
        if isWritten { try write(pages: pages, language: language) }
        let isAccessible = isWritten || hasChangedPages ? isWritten && obstacle == nil : nil
        guard isWanted, try !(isAccessible ?? PDFMetadata(of: document).claimsPDFUA) else { return (isAccessible, nil) }
        return (isAccessible, "the PDF is not PDF/UA, because \(obstacle ?? Self.foreignTags)")
    }

    private func write(pages: [PDFPage], language found: String?) throws {
        let places = Dictionary(zip(pages.map(\.object.id), 0...)) { first, _ in first }
        _ = top.prune { $0.isInherited && tagged.contains($0.page.object.id ?? 0) }
        let placed = top.children.compactMap { element in element.firstPage.map { (element, places[$0.object.id] ?? 0) }
        }
        let elements = placed.sorted { $0.1 < $1.1 }.map(\.0)
        top.kids = elements.map { .element($0) }

        let stated = document.catalog["/Lang"].text.flatMap { $0.isLanguageTag ? $0 : nil }
        // BCP 47 has a tag for a language that is undetermined.
        let language = (stated ?? found ?? "und").pdfString
        document.catalog.set("/Lang", language)
        for element in elements where element.entries["/Lang"] == language { element.entries["/Lang"] = nil }

        Bookmarks(renumbering: elements).write(into: document)
        try StructureTreeWriter.write(top, roles: roles, isOwn: !inherited.values.contains(.other), into: document)
        if let bare = pages.firstIndex(where: {
            !tagged.contains($0.object.id ?? 0) && inherited[$0.object.id ?? 0] == nil
        }) {
            obstacle = obstacle ?? "page \(bare + 1) has no tags"
        }
        obstacle = obstacle ?? AccessibilityAudit.obstacle(in: document)
        if obstacle == nil { document.catalog.dictionary("/ViewerPreferences").set("/DisplayDocTitle", "true") }
    }
}

extension StructureElement {
    fileprivate var pageIDs: [Int] {
        kids.flatMap { kid -> [Int] in
            switch kid {
            case .element(let child): child.pageIDs
            case .content(_, let place, _), .object(_, let place): [place.page.object.id ?? 0]
            case .gone: []
            }
        }
    }
}
