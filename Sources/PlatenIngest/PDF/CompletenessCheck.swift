import PlatenInterop
import PlatenModel
import PlatenPDF

/// Checks that a PDF has all its pages, and that they have all their parts and keep to the limits.
struct CompletenessCheck {
    private let limits: Limits
    private var seen: Set<Int> = []
    private(set) var sawFonts = false

    /// Some kilometres, in points. No resolution is coarse enough for a page that is much longer.
    private static let longestSide = 1e7

    init(limits: Limits) {
        self.limits = limits
    }

    mutating func run(on document: PDFDocument, pages: [PDFPage]) throws {
        guard pages.allSatisfy({ $0.object.isDictionary }), pages.count >= document.claimedPageCount else {
            throw PlatenError.damaged("some of its \(document.claimedPageCount) pages are missing")
        }
        for (index, page) in pages.enumerated() {
            let frame = page.frame
            guard max(frame.box.width, frame.box.height) * frame.unit <= Self.longestSide else {
                throw PlatenError.damaged("page \(index + 1) has an impossible size")
            }
            let parts = try unseenParts(of: page)
            // In a sound file, a reference to nothing is a lawful way to say null.
            if document.hasWarnings, parts.contains(where: { $0.id != nil && $0.isNull }) {
                throw PlatenError.damaged("part of page \(index + 1) is missing")
            }
        }
        try document.check()
    }

    /// The objects that a page needs to be drawn, without the resources that an earlier page has too.
    private mutating func unseenParts(of page: PDFPage) throws -> [PDFObject] {
        var pending = [page.object["/Resources"]]
        let contents = page.object["/Contents"]
        var parts = contents.isArray ? contents.items : [contents]
        while let resources = pending.popLast() {
            guard isNew(resources) else { continue }
            parts.append(resources)
            if !sawFonts {
                let fonts = resources["/Font"]
                sawFonts = fonts.isDictionary && isNew(fonts) && !fonts.values.isEmpty
            }
            let externalObjects = resources["/XObject"]
            guard isNew(externalObjects) else { continue }
            for object in externalObjects.values where isNew(object) {
                parts += [object, object["/SMask"]]
                if let size = PDFImage(object)?.size { try limits.admit(size) }
                pending.append(object["/Resources"])
            }
        }
        return parts
    }

    private mutating func isNew(_ object: PDFObject) -> Bool { object.id.map { seen.insert($0).inserted } ?? true }
}
