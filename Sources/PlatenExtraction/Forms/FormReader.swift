import PlatenModel

/// Finds a form's labels and what has been filled in beside or below them.
struct FormReader {
    /// Words that belong together, and what they are to the form.
    private struct Cell {
        enum Kind: Equatable {
            case label, text
            case box(isTicked: Bool)
        }

        let kind: Kind
        var words: [Word]
        var isUsed = false
        var box: Box { Box(around: words.map(\.box)) ?? .empty }
        var height: Int { words.map(\.box.height).quantile(0.5) ?? 1 }
    }

    private var rows: [[Cell]]
    private let page: Int
    private(set) var pairs: [Pair] = []

    private static let longestLabel = 7
    private static let boxes = [
        TickMark.empty: false, TickMark.ticked: true, "☑": true, "□": false, "[]": false, "[x]": true, "[X]": true,
        "(X)": true,
    ]

    init(_ rows: [Row]) {
        self.rows = rows.map { $0.line.phrases.flatMap { Self.cells(of: Self.parted($0)) } }
        page = rows.first?.page ?? 1
        // Each pass takes the surest of what is left.
        for pass in [
            FormReader.takeTickBox, FormReader.takeValueBeside, FormReader.takeValueBelow,
            FormReader.takeLabelWithoutColon,
        ] {
            for row in self.rows.indices {
                for column in self.rows[row].indices where !self.rows[row][column].isUsed {
                    pass(self)(row, column).map { take($0) }
                }
            }
        }
        pairs.sort { ($0.box.bottom <= $1.box.top) || ($1.box.bottom > $0.box.top && $0.box.left < $1.box.left) }
    }

    /// A tick box or a colon may be glued to the next word.
    private static func parted(_ words: [Word]) -> [Word] {
        words.flatMap { word -> [Word] in
            let colon = word.text.firstIndex(of: ":").flatMap {
                word.text[..<$0].letterCount >= 2 && !word.text.contains("://") ? $0 : nil
            }
            guard let last = boxes[String(word.text.prefix(1))] != nil ? word.text.startIndex : colon,
                case let cut = word.text.index(after: last), cut < word.text.endIndex
            else { return [word] }
            let (box, x) = (word.box, word.box.left + word.box.width * word.text[..<cut].count / word.text.count)
            return [
                Word(
                    String(word.text[..<cut]), box: Box(left: box.left, top: box.top, right: x, bottom: box.bottom),
                    confidence: word.confidence),
                Word(
                    String(word.text[cut...]), box: Box(left: x, top: box.top, right: box.right, bottom: box.bottom),
                    confidence: word.confidence),
            ]
        }
    }

    private static func cells(of phrase: [Word]) -> [Cell] {
        var (cells, open) = ([Cell](), [Word]())
        func close(_ count: Int, as kind: Cell.Kind) {
            if count > 0 { cells.append(Cell(kind: kind, words: Array(open.prefix(count)))) }
            open.removeFirst(count)
        }
        for word in phrase {
            if let isTicked = boxes[word.text] {
                close(open.count, as: .text)
                cells.append(Cell(kind: .box(isTicked: isTicked), words: [word]))
                continue
            }
            open.append(word)
            guard word.text.hasSuffix(":"), open.text.letterCount >= 2 else { continue }
            // After one label, the words up to the next colon are its value and the next label.
            if cells.last?.kind == .label, open.count > 1 {
                let gaps = (1..<open.count).map {
                    open[$0].box.left - open[$0 - 1].box.right + (open[$0 - 1].text.digitCount > 0 ? 1000 * $0 : 0)
                }
                close(1 + (gaps.indices.max { gaps[$0] < gaps[$1] } ?? 0), as: .text)
            }
            close(open.count, as: open.count <= longestLabel ? .label : .text)
        }
        close(open.count, as: .text)
        return cells
    }

    private typealias Place = (row: Int, column: Int)
    private typealias Match = (label: Place, value: [Place])

    private subscript(place: Place) -> Cell { rows[place.row][place.column] }

    private mutating func take(_ match: Match) {
        for place in [match.label] + match.value { rows[place.row][place.column].isUsed = true }
        // A number before a label only counts the questions.
        let label = Array(self[match.label].words.drop { $0.text.letterCount == 0 })
        let words = match.value.flatMap { self[$0].words }
        let value =
            if case .box(let isTicked) = self[match.value[0]].kind { isTicked ? "checked" : "unchecked" } else {
                words.text
            }
        guard value.contains(where: { $0.isLetter || $0.isNumber }), let box = Box(around: words.map(\.box)) else {
            return
        }
        pairs.append(
            Pair(
                key: label.text.trimming(" :"), value: value, confidence: (label + words).meanConfidence, page: page,
                box: box))
    }

    /// The label follows its box, unless the row ends in a box, as in "Yes ☐ No ☐".
    private func takeTickBox(_ row: Int, _ column: Int) -> Match? {
        guard case .box = rows[row][column].kind else { return nil }
        let endsInBox = rows[row].last.map { $0.kind != .text && $0.kind != .label } ?? false
        let sides = (endsInBox ? [column - 1, column + 1] : [column + 1, column - 1]).filter(rows[row].indices.contains)
        let label = sides.first { !rows[row][$0].isUsed && rows[row][$0].words.text.letterCount > 0 }
        return label.map { ((row, $0), [(row, column)]) }
    }

    private func takeValueBeside(_ row: Int, _ column: Int) -> Match? {
        guard rows[row][column].kind == .label, let value = beside((row, column)), isValue(value) else { return nil }
        let (gap, height) = (self[value].box.left - rows[row][column].box.right, rows[row][column].height)
        // What is far away belongs to another column if there is something right below.
        guard gap < 30 * height, gap < 12 * height || takeValueBelow(row, column) == nil else { return nil }
        return ((row, column), continued(value))
    }

    /// The next cell to the right. A typewriter seldom hits the label's own line, so it may be a little higher or lower.
    private func beside(_ place: Place) -> Place? {
        let (box, height) = (self[place].box, self[place].height)
        let near = (max(0, place.row - 1)..<min(rows.count, place.row + 2)).flatMap { row in
            rows[row].indices.map { (row, $0) }
        }
        return near.filter { other in
            let isClose = abs(self[other].box.center.y - box.center.y) < 0.8 * Double(max(height, self[other].height))
            let isOwned = other.1 > 0 && rows[other.0][other.1 - 1].kind == .label
            return self[other].box.left > box.right - height / 2
                && (other.0 == place.row ? other.1 > place.column : isClose && !isOwned)
        }.min { self[$0].box.left < self[$1].box.left }
    }

    /// What stands in brackets is a hint to whoever fills the form in.
    private func isValue(_ place: Place) -> Bool {
        let text = self[place].words.text
        return self[place].kind == .text && !self[place].isUsed
            && !(text.hasPrefix("(") && text.hasSuffix(")") && text.digitCount == 0)
    }

    private func takeValueBelow(_ row: Int, _ column: Int) -> Match? {
        guard rows[row][column].kind == .label else { return nil }
        return below((row, column), within: 2.2, slack: 5).map { ((row, column), continued($0)) }
    }

    /// Short words far to the left of something that looks filled in.
    private func takeLabelWithoutColon(_ row: Int, _ column: Int) -> Match? {
        let cell = rows[row][column]
        let text = cell.words.text
        guard cell.kind == .text, cell.words.count <= 5, text.letterCount >= 3, text.digitCount == 0,
            text.first?.isUppercase == true
        else { return nil }
        func differs(_ place: Place) -> Bool {
            let other = self[place].words.text
            return other.digitCount > 0 || other.contains(where: \.isLowercase) != text.contains(where: \.isLowercase)
        }
        if let value = beside((row, column)), isValue(value), self[value].box.left - cell.box.right < 16 * cell.height,
            differs(value) || (rows[row].count <= 2 && text.contains(where: \.isLowercase)), rows[row].count <= 4
        {
            return ((row, column), withUnits(value))
        }
        guard let value = below((row, column), within: 1.2, slack: 2), self[value].words.text.digitCount > 0,
            self[value].words.count <= 3
        else { return nil }
        return ((row, column), [value])
    }

    /// With the short pieces that follow closely, such as a unit or a year that the form has printed.
    private func withUnits(_ first: Place) -> [Place] {
        Array(
            sequence(first: first) { last in
                guard last.column + 1 < rows[last.row].count, case let next = (last.row, last.column + 1), isValue(next)
                else { return nil }
                let isClose = self[next].box.left - self[last].box.right < 4 * self[last].height
                return isClose
                    && (self[next].words.text.letterCount <= 3 || self[next].words.text.first?.isLowercase == true)
                    ? next : nil
            })
    }

    /// The free text that starts under a cell, within so many line heights down and to the side.
    private func below(_ place: Place, within heights: Double, slack: Int) -> Place? {
        let (box, height) = (self[place].box, self[place].height)
        for row in (place.row + 1..<rows.count).prefix(3) {
            guard
                let column = rows[row].firstIndex(where: { $0.box.right > box.left && $0.box.left < box.right + height }
                )
            else { continue }
            let under = rows[row][column].box
            let isAligned =
                abs(under.left - box.left) <= slack * height || abs(under.center.x - box.center.x) < Double(height)
            let belongsLeft = column > 0 && rows[row][column - 1].kind == .label && !rows[row][column - 1].isUsed
            return isAligned && !belongsLeft && Double(under.top - box.bottom) <= heights * Double(height)
                && isValue((row, column)) ? (row, column) : nil
        }
        return nil
    }

    /// With the further lines of a value, which have no label before them.
    private func continued(_ first: Place) -> [Place] {
        sequence(first: first) { below($0, within: 0.9, slack: 1).flatMap { $0.column == 0 ? $0 : nil } }.prefix(8)
            .flatMap(withUnits)
    }
}
