import PlatenModel

/// Words that belong together, and what they are to a form.
struct FormCell {
    enum Kind: Equatable {
        case label, text
        case tickBox(isTicked: Bool)
    }

    let kind: Kind
    let words: [Word]
    /// Whether the cell has become part of a pair.
    var isUsed = false

    var text: String { words.text }
    var box: Box { Box(around: words.map(\.box)) ?? .empty }
    var lineHeight: Int { words.map(\.box.height).quantile(0.5) ?? 1 }
    var isTickBox: Bool { kind != .label && kind != .text }
}

// MARK: Cutting a row into cells

extension FormCell {
    /// More words before a colon are a sentence.
    private static let mostWordsInLabel = 7
    /// With fewer letters before it, a colon belongs to a time or a ratio.
    private static let leastLettersInLabel = 2
    /// A value ends at its last number. This bonus for each word up to there, in pixels, outweighs any gap.
    private static let bonusForCutAfterNumber = 1000
    /// How tick boxes are read, and whether each is ticked.
    private static let tickBoxes = [
        TickMark.empty: false, "□": false, "[]": false,
        TickMark.ticked: true, "☑": true, "[x]": true, "[X]": true, "(X)": true,
    ]

    /// The cells of a row, cut at wide spaces, at tick boxes and after colons.
    static func all(in row: Row) -> [FormCell] {
        row.line.phrases.flatMap { cells(of: $0.flatMap(splitAfterMark)) }
    }

    /// Cuts a word in two where there is no space after a tick box or a label's colon.
    private static func splitAfterMark(_ word: Word) -> [Word] {
        let text = word.text
        guard let mark = indexOfMark(in: text) else { return [word] }
        let cut = text.index(after: mark)
        guard cut < text.endIndex else { return [word] }
        let box = word.box
        let x = box.left + box.width * text[..<cut].count / text.count
        let leftBox = Box(left: box.left, top: box.top, right: x, bottom: box.bottom)
        let rightBox = Box(left: x, top: box.top, right: box.right, bottom: box.bottom)
        return [
            Word(String(text[..<cut]), box: leftBox, confidence: word.confidence),
            Word(String(text[cut...]), box: rightBox, confidence: word.confidence),
        ]
    }

    private static func indexOfMark(in text: String) -> String.Index? {
        if tickBoxes[String(text.prefix(1))] != nil { return text.startIndex }
        guard let colon = text.firstIndex(of: ":"), !text.contains("://") else { return nil }
        return text[..<colon].letterCount >= leastLettersInLabel ? colon : nil
    }

    private static func cells(of phrase: [Word]) -> [FormCell] {
        var cells: [FormCell] = []
        var pending: [Word] = []
        func flush(_ count: Int, as kind: Kind) {
            if count > 0 { cells.append(FormCell(kind: kind, words: Array(pending.prefix(count)))) }
            pending.removeFirst(count)
        }
        for word in phrase {
            if let isTicked = tickBoxes[word.text] {
                flush(pending.count, as: .text)
                cells.append(FormCell(kind: .tickBox(isTicked: isTicked), words: [word]))
                continue
            }
            pending.append(word)
            guard word.text.hasSuffix(":"), pending.text.letterCount >= leastLettersInLabel else { continue }
            // After one label, the words up to the next colon are its value and the next label.
            if cells.last?.kind == .label, let start = startOfNextLabel(in: pending) { flush(start, as: .text) }
            flush(pending.count, as: pending.count <= mostWordsInLabel ? .label : .text)
        }
        flush(pending.count, as: .text)
        return cells
    }

    /// The word after the last number, or else after the widest gap. Nil if there is only one.
    private static func startOfNextLabel(in words: [Word]) -> Int? {
        func score(ofCutBefore index: Int) -> Int {
            let previous = words[index - 1]
            let gap = words[index].box.left - previous.box.right
            return gap + (previous.text.digitCount > 0 ? bonusForCutAfterNumber * index : 0)
        }
        return words.indices.dropFirst().max { score(ofCutBefore: $0) < score(ofCutBefore: $1) }
    }
}
