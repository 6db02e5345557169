import PlatenModel

/// The cells of a form, and which of them are neighbours.
struct FormGrid {
    struct Position {
        let row: Int
        let column: Int
    }

    /// How far a cell below may be from the one above it, in line heights.
    struct Reach {
        let down: Double
        let sideways: Int
    }

    /// In line heights. A typewriter seldom hits the label's own line, so a value may be a little higher or lower.
    private static let largestBaselineOffset = 0.8
    /// Other columns have rows of their own, which come between a cell and the one under it.
    private static let rowsSearchedBelow = 3

    private var rows: [[FormCell]]

    init(_ rows: [Row]) {
        self.rows = rows.map(FormCell.all)
    }

    subscript(position: Position) -> FormCell {
        get { rows[position.row][position.column] }
        set { rows[position.row][position.column] = newValue }
    }

    /// Every position, row by row.
    var positions: [Position] { rows.indices.flatMap(positions(inRow:)) }

    func cells(inRow row: Int) -> [FormCell] { rows[row] }

    func previous(_ position: Position) -> Position? {
        position.column > 0 ? Position(row: position.row, column: position.column - 1) : nil
    }

    func next(_ position: Position) -> Position? {
        let column = position.column + 1
        return column < rows[position.row].count ? Position(row: position.row, column: column) : nil
    }

    /// The free space between a cell and one to its right, in pixels.
    func gap(from left: Position, to right: Position) -> Int { self[right].box.left - self[left].box.right }

    /// Whether a cell is text that no label has taken. What stands in brackets is a hint to whoever fills the form in.
    func isFreeValue(_ position: Position) -> Bool {
        let cell = self[position]
        guard cell.kind == .text, !cell.isUsed else { return false }
        let text = cell.text
        let isHint = text.hasPrefix("(") && text.hasSuffix(")") && text.digitCount == 0
        return !isHint
    }

    /// The nearest cell to the right, if it is a free value.
    func value(beside position: Position) -> Position? {
        let box = self[position].box
        let height = self[position].lineHeight
        func isBeside(_ other: Position) -> Bool {
            let otherBox = self[other].box
            guard otherBox.left > box.right - height / 2 else { return false }
            if other.row == position.row { return other.column > position.column }
            let tolerance = Self.largestBaselineOffset * Double(max(height, self[other].lineHeight))
            let hasOwnLabel = previous(other).map { self[$0].kind == .label } ?? false
            return abs(otherBox.center.y - box.center.y) < tolerance && !hasOwnLabel
        }
        let nearRows = (position.row - 1..<position.row + 2).clamped(to: rows.indices)
        let candidates = nearRows.flatMap(positions(inRow:)).filter(isBeside)
        guard let nearest = candidates.min(by: { self[$0].box.left < self[$1].box.left }) else { return nil }
        return isFreeValue(nearest) ? nearest : nil
    }

    /// The first cell under this one, if it is a free value, lines up with it and is within reach.
    func value(below position: Position, within reach: Reach) -> Position? {
        guard let under = firstCell(under: position), isFreeValue(under) else { return nil }
        if let label = previous(under), self[label].kind == .label, !self[label].isUsed { return nil }
        let upper = self[position].box
        let lower = self[under].box
        let height = self[position].lineHeight
        let isLeftAligned = abs(lower.left - upper.left) <= reach.sideways * height
        let isCentered = abs(lower.center.x - upper.center.x) < Double(height)
        let isNear = Double(lower.top - upper.bottom) <= reach.down * Double(height)
        return isNear && (isLeftAligned || isCentered) ? under : nil
    }

    private func firstCell(under position: Position) -> Position? {
        let left = self[position].box.left
        let right = self[position].box.right + self[position].lineHeight
        for row in (position.row + 1..<rows.count).prefix(Self.rowsSearchedBelow) {
            if let column = rows[row].firstIndex(where: { $0.box.right > left && $0.box.left < right }) {
                return Position(row: row, column: column)
            }
        }
        return nil
    }

    private func positions(inRow row: Int) -> [Position] {
        rows[row].indices.map { Position(row: row, column: $0) }
    }
}
