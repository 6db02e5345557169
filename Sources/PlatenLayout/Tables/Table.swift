import PlatenModel

/// Text in rows and columns. Each place belongs to just one cell.
struct Table {
    struct Cell {
        var rows: Range<Int>
        var columns: Range<Int>
        var fragments: [Fragment] = []

        var lines: [Line] { fragments.printedLines }

        var text: String { lines.compactMap { $0.keeping { !$0.text.isLeader }?.withRaisedDigits.text }.unwrapped }
    }

    /// Row by row.
    var cells: [Cell]
    let headerRows: Int
    let columns: TableColumns
    /// The rows of pixels between the table's rows, with its top and its bottom.
    private let edges: [Int]

    /// - Parameter filled: The cells that have text. One that lies on another is joined to it.
    init(_ filled: [Cell], headerRows: Int, columns: TableColumns, edges: [Int]) {
        self.headerRows = headerRows
        self.columns = columns
        self.edges = edges
        var owners = [[Int?]](repeating: [Int?](repeating: nil, count: columns.count), count: edges.count - 1)
        var cells: [Cell] = []
        for cell in filled {
            if let owner = owners[cell.rows].lazy.flatMap({ $0[cell.columns] }).compactMap(\.self).first {
                cells[owner].fragments += cell.fragments
                continue
            }
            for row in cell.rows {
                for column in cell.columns { owners[row][column] = cells.count }
            }
            cells.append(cell)
        }
        for row in owners.indices {
            let empty = owners[row].indices.filter { owners[row][$0] == nil }
            cells += empty.map { Cell(rows: row..<row + 1, columns: $0..<$0 + 1) }
        }
        self.cells = cells.sorted {
            ($0.rows.lowerBound, $0.columns.lowerBound) < ($1.rows.lowerBound, $1.columns.lowerBound)
        }
    }

    var rowCount: Int { edges.count - 1 }

    var box: Box { box(of: Cell(rows: 0..<rowCount, columns: 0..<columns.count)) }

    func box(of cell: Cell) -> Box {
        let extent = columns.extent(of: cell.columns)
        return Box(
            left: extent.lowerBound, top: edges[cell.rows.lowerBound], right: extent.upperBound,
            bottom: edges[cell.rows.upperBound])
    }

    /// - Parameter keepingPrintedRows: Whether its lines stay as they are printed, as the reader of a receipt's items
    ///   needs them. Otherwise they go cell by cell.
    func draft(keepingPrintedRows: Bool) -> DraftBlock {
        let printed = cells.flatMap(\.fragments).printedLines
        var draft = DraftBlock(.table, lines: keepingPrintedRows ? printed : linesCellByCell, box: box)
        draft.block.cells = cells.map { cell in
            Block.Cell(
                rows: cell.rows, columns: cell.columns, header: cell.rows.lowerBound < headerRows, text: cell.text,
                box: box(of: cell))
        }
        return draft
    }

    /// Neighbouring cells share a line where one ends at the height at which the next begins.
    private var linesCellByCell: [Line] {
        var lines: [Line] = []
        var row: Int?
        for cell in cells where !cell.fragments.isEmpty {
            var own = cell.lines
            if row == cell.rows.lowerBound, let last = lines.last, last.angle == nil, own[0].angle == nil,
                last.box.overlap(down: own[0].box) > 0 || last.baseline == own[0].baseline,
                let joined = last.replacingWords(with: last.words + own[0].words)
            {
                lines[lines.count - 1] = joined
                own.removeFirst()
            }
            lines += own
            row = cell.rows.lowerBound
        }
        return lines
    }
}

extension [Fragment] {
    /// A line for each printed row. A line that runs another way stays as it is.
    fileprivate var printedLines: [Line] {
        let level: [Fragment] = filter { $0.turned == nil }
        return level.rows.compactMap(\.line) + compactMap(\.turned)
    }
}
