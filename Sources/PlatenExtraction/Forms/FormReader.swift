import PlatenModel

/// Finds a form's labels and what has been filled in beside or below them.
struct FormReader {
    private typealias Position = FormGrid.Position

    /// A label and the cells of its value, of which there is at least one.
    private struct Match {
        let label: Position
        let value: [Position]
    }

    /// How far to the right of a cell its sequel may stand, in line heights.
    private enum Gap {
        /// Values that line up in a column are far from the shorter labels.
        static let afterLabel = 30
        /// What is farther than this belongs to another column, if the label has a value right below it.
        static let afterLabelWithValueBelow = 12
        static let afterBareLabel = 16
        static let beforeUnit = 4
    }

    /// A colon promises a value, which may be indented and stand low in its box.
    private static let reachOfLabel = FormGrid.Reach(down: 2.2, sideways: 5)
    /// Without a colon, only closeness binds a value to its label.
    private static let reachOfBareLabel = FormGrid.Reach(down: 1.2, sideways: 2)
    /// The lines of one value are spaced and aligned like a paragraph's.
    private static let reachOfNextLine = FormGrid.Reach(down: 0.9, sideways: 1)
    /// More lines than this are the form's own text.
    private static let mostLinesInValue = 8

    // A bare label is one without a colon. These limits keep sentences and tables from being taken for pairs.
    private static let mostWordsInBareLabel = 5
    private static let leastLettersInBareLabel = 3
    private static let mostCellsInRowOfBareLabel = 4
    private static let mostWordsBelowBareLabel = 3
    /// As in "kg" or "lbs".
    private static let mostLettersInUnit = 3

    private var grid: FormGrid
    private let page: Int
    /// The pairs from the top, and within a row from the left.
    private(set) var pairs: [Pair] = []

    init(_ rows: [Row]) {
        grid = FormGrid(rows)
        page = rows.first?.page ?? 1
        // Each pass takes the surest of what is left.
        takeAll { $0.matchTickBox(at: $1) }
        takeAll { $0.matchValue(besideLabel: $1) }
        takeAll { $0.matchValue(belowLabel: $1) }
        takeAll { $0.matchBareLabel(at: $1) }
        pairs.sort(by: Self.precedes)
    }

    private static func precedes(_ one: Pair, _ other: Pair) -> Bool {
        if one.box.bottom <= other.box.top { return true }
        let isLevel = other.box.bottom > one.box.top
        return isLevel && one.box.left < other.box.left
    }

    private mutating func takeAll(_ match: (FormReader, Position) -> Match?) {
        for position in grid.positions where !grid[position].isUsed {
            guard let match = match(self, position) else { continue }
            for used in [match.label] + match.value {
                grid[used].isUsed = true
            }
            if let pair = pair(for: match) { pairs.append(pair) }
        }
    }

    private func pair(for match: Match) -> Pair? {
        // A number before a label only counts the questions.
        let label = Array(grid[match.label].words.drop { $0.text.letterCount == 0 })
        let words = match.value.flatMap { grid[$0].words }
        let value =
            switch grid[match.value[0]].kind {
            case .tickBox(let isTicked): isTicked ? "checked" : "unchecked"
            case .label, .text: words.text
            }
        guard value.contains(where: \.isLetterOrNumber), let box = Box(around: words.map(\.box)) else { return nil }
        let confidence = (label + words).meanConfidence
        return Pair(key: label.text.trimming(" :"), value: value, confidence: confidence, page: page, box: box)
    }

    // MARK: Passes

    /// The label follows its box, unless the row ends in a box, as in "Yes ☐ No ☐".
    private func matchTickBox(at position: Position) -> Match? {
        guard grid[position].isTickBox else { return nil }
        let before = grid.previous(position)
        let after = grid.next(position)
        let endsInBox = grid.cells(inRow: position.row).last?.isTickBox == true
        let sides = (endsInBox ? [before, after] : [after, before]).compactMap(\.self)
        let label = sides.first { !grid[$0].isUsed && grid[$0].text.letterCount > 0 }
        return label.map { Match(label: $0, value: [position]) }
    }

    private func matchValue(besideLabel label: Position) -> Match? {
        guard grid[label].kind == .label, let value = grid.value(beside: label) else { return nil }
        let gap = grid.gap(from: label, to: value)
        let height = grid[label].lineHeight
        guard gap < Gap.afterLabel * height else { return nil }
        guard gap < Gap.afterLabelWithValueBelow * height || matchValue(belowLabel: label) == nil else { return nil }
        return Match(label: label, value: withFurtherLines(value))
    }

    private func matchValue(belowLabel label: Position) -> Match? {
        guard grid[label].kind == .label, let value = grid.value(below: label, within: Self.reachOfLabel) else {
            return nil
        }
        return Match(label: label, value: withFurtherLines(value))
    }

    /// Matches a few words without a colon to something beside or below them that looks filled in.
    private func matchBareLabel(at label: Position) -> Match? {
        guard Self.couldBeBareLabel(grid[label]) else { return nil }
        if let value = grid.value(beside: label), belongs(value, besideBareLabel: label) {
            return Match(label: label, value: withUnits(value))
        }
        guard let value = grid.value(below: label, within: Self.reachOfBareLabel),
            grid[value].text.digitCount > 0, grid[value].words.count <= Self.mostWordsBelowBareLabel
        else { return nil }
        return Match(label: label, value: [value])
    }

    private static func couldBeBareLabel(_ cell: FormCell) -> Bool {
        guard cell.kind == .text, cell.words.count <= mostWordsInBareLabel else { return false }
        let text = cell.text
        return text.letterCount >= leastLettersInBareLabel && text.digitCount == 0 && text.startsWithUppercase
    }

    /// Two texts in the same style are more likely two headings, unless they have their row to themselves.
    private func belongs(_ value: Position, besideBareLabel label: Position) -> Bool {
        let cellsInRow = grid.cells(inRow: label.row).count
        guard cellsInRow <= Self.mostCellsInRowOfBareLabel,
            grid.gap(from: label, to: value) < Gap.afterBareLabel * grid[label].lineHeight
        else { return false }
        let labelText = grid[label].text
        let valueText = grid[value].text
        let differsInStyle = valueText.digitCount > 0 || valueText.hasLowercase != labelText.hasLowercase
        return differsInStyle || (cellsInRow <= 2 && labelText.hasLowercase)
    }

    // MARK: Values of several cells

    /// A value with the short cells that follow closely, such as a unit or a year that the form has printed.
    private func withUnits(_ first: Position) -> [Position] {
        Array(sequence(first: first, next: unit(after:)))
    }

    private func unit(after position: Position) -> Position? {
        guard let next = grid.next(position), grid.isFreeValue(next),
            grid.gap(from: position, to: next) < Gap.beforeUnit * grid[position].lineHeight
        else { return nil }
        let text = grid[next].text
        return text.letterCount <= Self.mostLettersInUnit || text.startsWithLowercase ? next : nil
    }

    /// A value with its further lines, which have nothing before them in their rows.
    private func withFurtherLines(_ first: Position) -> [Position] {
        let lines = sequence(first: first) { line in
            guard let next = grid.value(below: line, within: Self.reachOfNextLine), next.column == 0 else { return nil }
            return next
        }
        return lines.prefix(Self.mostLinesInValue).flatMap(withUnits)
    }
}
