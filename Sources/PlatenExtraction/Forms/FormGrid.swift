import PlatenModel

/// The cells of a form, and which of them are neighbours.
struct FormGrid {
    struct Position: Hashable {
        let row: Int
        let column: Int
    }

    /// In line heights. A typewriter seldom hits the label's own line, so a value may be a little higher or lower.
    private static let largestBaselineOffset = 0.8
    /// Other columns have rows of their own, which come between a cell and its neighbours.
    private static let rowsSearchedBeside = 2
    private static let rowsSearchedAcross = 5

    private var rows: [[FormCell]]

    init(_ rows: [Row], rules: FormRules) {
        let level = rows.filter { $0.line.angle == nil }
        let floors = level.dropFirst().map(\.line.box.top) + [.max]
        self.rows = zip(level, floors).map { CellCutter.cells(in: $0, rules: rules, above: $1) }
    }

    subscript(position: Position) -> FormCell {
        get { rows[position.row][position.column] }
        set { rows[position.row][position.column] = newValue }
    }

    var rowCount: Int { rows.count }

    /// Every position, row by row.
    var positions: [Position] { rows.indices.flatMap(positions(inRow:)) }

    func positions(inRow row: Int) -> [Position] {
        rows[row].indices.map { Position(row: row, column: $0) }
    }

    func previous(_ position: Position) -> Position? {
        position.column > 0 ? Position(row: position.row, column: position.column - 1) : nil
    }

    func next(_ position: Position) -> Position? {
        let column = position.column + 1
        return column < rows[position.row].count ? Position(row: position.row, column: column) : nil
    }

    /// The free space between a cell and one to its right, in line heights.
    func gap(from left: Position, to right: Position) -> Double {
        self[left].lineHeights(self[right].box.left - self[left].box.right)
    }

    /// The free space between a cell and one under it, in line heights.
    func drop(from upper: Position, to lower: Position) -> Double {
        self[upper].lineHeights(self[lower].box.top - self[upper].box.bottom)
    }

    /// How far a cell is indented from another, in line heights.
    func indent(of position: Position, from other: Position) -> Double {
        self[other].lineHeights(self[position].box.left - self[other].box.left)
    }

    /// Whether a cell is text that no pair has taken.
    func isFree(_ position: Position) -> Bool { self[position].kind == .text && !self[position].isUsed }

    /// The nearest cell to the right: in the same row, on the cell's blank, or a little higher or lower.
    func cell(beside position: Position) -> Position? {
        let cell = self[position]
        func isBeside(_ other: Position) -> Bool {
            if other.row == position.row { return other.column > position.column }
            let box = self[other].box
            guard box.left > cell.box.right - cell.lineHeight / 2 else { return false }
            if let blank = cell.blankAfter, self[other].rule == blank { return true }
            let tolerance = Self.largestBaselineOffset * Double(max(cell.lineHeight, self[other].lineHeight))
            let hasNearerCell = previous(other).map { self[$0].box.right > cell.box.left } ?? false
            return abs(box.center.y - cell.box.center.y) < tolerance && !hasNearerCell
        }
        let reach = Self.rowsSearchedBeside
        let nearRows = (position.row - reach..<position.row + reach + 1).clamped(to: rows.indices)
        return nearRows.flatMap(positions(inRow:)).filter(isBeside).min { self[$0].box.left < self[$1].box.left }
    }

    func cell(under position: Position) -> Position? {
        cell(under: position, across: self[position].box)
    }

    func cell(over position: Position) -> Position? {
        firstCell(across: self[position].box, in: (0..<position.row).suffix(Self.rowsSearchedAcross).reversed())
    }

    /// The first cell under a position that reaches into the columns of a box.
    func cell(under position: Position, across box: Box) -> Position? {
        firstCell(across: box, in: (position.row + 1..<rows.count).prefix(Self.rowsSearchedAcross))
    }

    private func firstCell(across box: Box, in searched: some Sequence<Int>) -> Position? {
        for row in searched {
            if let column = rows[row].firstIndex(where: { $0.box.overlap(across: box) > 0 }) {
                return Position(row: row, column: column)
            }
        }
        return nil
    }
}
