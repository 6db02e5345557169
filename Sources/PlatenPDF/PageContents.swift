package import PlatenInterop
import PlatenModel

/// What a page draws, found by walking through its content and that of all its forms.
package final class PageContents {
    package private(set) var inventory: PageInventory
    /// The images that are objects of their own, each once.
    package private(set) var images: [PDFImage] = []
    /// How many of the page's texts, in the order of drawing, lie under a picture of the whole page.
    private(set) var coveredTextCount = 0
    private var textCount = 0
    private var seenImages: Set<Int> = []

    /// An image that covers more of a page than this is a picture of the whole page, but for rounding at its edges.
    private static let wholePageShare = 0.98

    package init(_ page: PDFPage) throws {
        inventory = PageInventory(frame: page.frame)
        inventory.hasFormFields = page.annotations.contains { $0["/Subtype"].name == "/Widget" }
        try walk(ContentScope(page))
    }

    private func walk(_ scope: ContentScope) throws {
        var interpreter = ContentInterpreter(scope.state)
        try scope.owner.forEachOperation { [self] operation, _ in
            if let mark = interpreter.step(operation) { try note(mark, state: interpreter.state, in: scope) }
        }
    }

    private func note(_ mark: ContentInterpreter.Mark, state: ContentInterpreter.State, in scope: ContentScope) throws {
        switch mark {
        case .text(let isVisible):
            textCount += 1
            if isVisible { inventory.hasVisibleText = true } else { inventory.hasHiddenText = true }
        case .paint:
            inventory.paintCount += 1
        case .inlineImage:
            inventory.images.append(PageInventory.Image(size: nil, state: state))
        case .externalObject(let name):
            if let form = scope.entering(name, state: state) { return try walk(form) }
            if let image = PDFImage(scope[name]) { note(image, state: state) }
        }
    }

    private func note(_ image: PDFImage, state: ContentInterpreter.State) {
        let placed = PageInventory.Image(size: image.size, state: state)
        inventory.images.append(placed)
        if seenImages.insert(image.object.id ?? 0).inserted { images.append(image) }
        // Some OCR programs draw ordinary text, and then the scan over it.
        if textCount > 0, image.isOpaque, !state.mayBlend, inventory.share(of: placed) > Self.wholePageShare {
            inventory.hasVisibleText = false
            inventory.hasHiddenText = true
            coveredTextCount = textCount
        }
    }
}
