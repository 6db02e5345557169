package import PlatenInterop
package import PlatenModel

/// Takes some of the text out of a page's content and that of its forms.
package final class TextFilter {
    private enum Treatment {
        case keep
        case remove
        /// It is drawn as before, and copies as a space.
        case mute
    }

    private enum Visibility {
        case hidden
        case white
        case inked
    }

    /// Marks a content stream as platen's own text layer, and names its font.
    package static let layerFontKey = "/PlatenLayerFont"
    /// The last name among the properties of text that has been muted.
    static let mutedMarker = "/Muted"
    private static let mutedSpanStart = " /Span << /ActualText ( ) /Platen \(mutedMarker) >> BDC "

    private let treatment: (TextRun, Visibility) -> Treatment
    private var coveredTextsLeft: Int

    private init(coveredTexts: Int, treatment: @escaping (TextRun, Visibility) -> Treatment) {
        coveredTextsLeft = coveredTexts
        self.treatment = treatment
    }

    /// Takes out an earlier OCR's text, and leaves all that can be seen.
    package static func removeHiddenText(from page: PDFPage) throws {
        removeOwnLayers(from: page)
        let contents = try PageContents(page)
        guard contents.inventory.hasHiddenText else { return }
        try filter(page, contents: contents) { _, visibility in visibility == .hidden ? .remove : .keep }
    }

    /// Leaves no text but an earlier OCR's.
    package static func removeVisibleText(from page: PDFPage) throws {
        try filter(page, contents: PageContents(page)) { _, visibility in visibility == .hidden ? .keep : .remove }
    }

    /// Keeps visible text from being copied or found, and leaves it to be seen.
    ///
    /// - Parameters:
    ///   - removingWhite: Whether white text goes altogether, since it lies on paper.
    ///   - isMuted: Is given the origin of each run, in user space.
    package static func muteText(of page: PDFPage, removingWhite: Bool, where isMuted: @escaping (Point) -> Bool) throws
    {
        try filter(page, contents: PageContents(page)) { run, visibility in
            guard visibility != .hidden, isMuted(run.origin) else { return .keep }
            return removingWhite && visibility == .white ? .remove : .mute
        }
    }

    /// platen's own layer goes whole, and its font with it.
    private static func removeOwnLayers(from page: PDFPage) {
        let parts = page.object["/Contents"].oneOrMore
        let fonts = parts.compactMap { $0[layerFontKey].name }
        guard !fonts.isEmpty else { return }
        let others = parts.filter { $0[layerFontKey].name == nil }
        page.object.set("/Contents", others.pdfArray)
        for font in fonts { page.object.dictionary("/Resources").dictionary("/Font").remove(font) }
    }

    private static func filter(
        _ page: PDFPage, contents: PageContents, treatment: @escaping (TextRun, Visibility) -> Treatment
    ) throws {
        let filter = TextFilter(coveredTexts: contents.coveredTextCount, treatment: treatment)
        if let content = try filter.filter(ContentScope(page)).content {
            page.object["/Contents"] = try page.document.addStream(content)
        }
    }

    /// Gives the new content if it differs from the old, and whether it still draws anything.
    private func filter(_ scope: ContentScope) throws -> (content: [UInt8]?, draws: Bool) {
        var interpreter = ContentInterpreter(scope)
        var content: [UInt8] = []
        var changed = false
        var draws = false
        var isInMutedSpan = false
        try scope.owner.forEachOperation(withSource: true) { [self] operation, source in
            defer { isInMutedSpan = operation.startsMutedSpan }
            guard let mark = interpreter.step(operation) else { return content += source }
            switch try treatment(of: mark, state: interpreter.state, in: scope) {
            case .mute where !isInMutedSpan:
                changed = true
                draws = true
                content += Self.mutedSpanStart.utf8 + source + " EMC ".utf8
            case .keep, .mute:
                draws = true
                content += source
            case .remove:
                changed = true
                // The quote operators also move to the next line.
                if operation.name == "'" || operation.name == "\"" { content += " T*".utf8 }
            }
        }
        return (changed ? content : nil, draws)
    }

    private func treatment(of mark: ContentInterpreter.Mark, state: GraphicsState, in scope: ContentScope) throws
        -> Treatment
    {
        switch mark {
        case .text(let run):
            coveredTextsLeft -= 1
            if !state.textIsVisible || coveredTextsLeft >= 0 { return treatment(run, .hidden) }
            return treatment(run, state.fillsWhite ? .white : .inked)
        case .externalObject(let name):
            guard let form = scope.entering(name, state: state) else { return scope[name].isNull ? .remove : .keep }
            let (content, draws) = try filter(form)
            guard let content else { return .keep }
            // A form of nothing but removed text, such as another OCR's layer, goes whole, and its font with it.
            if draws { try form.owner.setData(content) } else { scope.resources["/XObject"].remove(name) }
            return draws ? .keep : .remove
        case .paint, .inlineImage:
            return .keep
        }
    }
}

extension ContentOperation {
    var startsMutedSpan: Bool { name == "BDC" && resource == TextFilter.mutedMarker }
}
