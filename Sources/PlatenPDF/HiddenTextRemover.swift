package import PlatenInterop

/// Takes an earlier OCR's text out of a page, and leaves all that can be seen.
package final class HiddenTextRemover {
    private var coveredTextsLeft: Int

    private init(coveredTexts: Int) {
        coveredTextsLeft = coveredTexts
    }

    package static func strip(_ page: PDFPage) throws {
        let contents = try PageContents(page)
        guard contents.inventory.hasHiddenText else { return }
        let remover = HiddenTextRemover(coveredTexts: contents.coveredTextCount)
        if let content = try remover.strip(ContentScope(page)).content {
            page.object["/Contents"] = try page.document.addStream(content)
        }
    }

    /// Gives the new content if it differs from the old, and whether it still draws anything.
    private func strip(_ scope: ContentScope) throws -> (content: [UInt8]?, draws: Bool) {
        var interpreter = ContentInterpreter(scope.state)
        var content: [UInt8] = []
        var changed = false
        var draws = false
        try scope.owner.forEachOperation(withSource: true) { [self] operation, source in
            guard let mark = interpreter.step(operation) else { return content += source }
            let isKept = try keeps(mark, state: interpreter.state, in: scope)
            if isKept {
                draws = true
                content += source
            } else {
                changed = true
                // The quote operators also move to the next line.
                if operation.name == "'" || operation.name == "\"" { content += " T*".utf8 }
            }
        }
        return (changed ? content : nil, draws)
    }

    private func keeps(_ mark: ContentInterpreter.Mark, state: ContentInterpreter.State, in scope: ContentScope) throws
        -> Bool
    {
        switch mark {
        case .text(let isVisible):
            coveredTextsLeft -= 1
            return isVisible && coveredTextsLeft < 0
        case .externalObject(let name):
            guard let form = scope.entering(name, state: state) else { return !scope[name].isNull }
            let (content, draws) = try strip(form)
            guard let content else { return true }
            // A form of nothing but hidden text, such as platen's own layer, goes whole, and its font with it.
            if draws { try form.owner.setData(content) } else { scope.resources["/XObject"].remove(name) }
            return draws
        case .paint, .inlineImage:
            return true
        }
    }
}
