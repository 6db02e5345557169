import PlatenModel

/// Finds the rows, the columns and the cells of the text in an area. Whether that is a table is for `TableJudge`.
struct TableBuilder {
    private let area: Box
    private let rules: Rules
    let columns: TableColumns
    private let em: Em
    private var lines: [TableLine]

    /// A rule that runs down this share of a table is missing only where cells are merged.
    private static let leastShareOfFullRule = 0.5
    /// In ems. The pieces of a rule across are level to within this much.
    private static let ruleTolerance = 0.4

    init?(_ fragments: [Fragment], in given: Box, rules pageRules: Rules) {
        guard let em = fragments.usualEm, let text = fragments.box else { return nil }
        let rows = fragments.rows
        let area = given.union(text)
        let rules = pageRules.within(area)
        let columns = TableColumns(rows.interlocked, in: area, rules: rules, em: em)
        guard rows.count > 1, columns.count > 1 else { return nil }
        self.area = area
        self.rules = rules
        self.columns = columns
        self.em = em
        lines = rows.indices.map { index in
            let above = index > 0 ? rules.across(below: rows[index - 1].box, above: rows[index].box) : []
            return TableLine(rows[index], columns: columns, rulesAbove: above, area: area)
        }
        spanMissingRules()
    }

    private var isGrid: Bool { columns.borders.indices.contains(where: isFullyRuled) }

    private func isFullyRuled(_ border: Int) -> Bool {
        columns.borders[border].rules.map(\.transposed).share(ofWidthOf: area.transposed) >= Self.leastShareOfFullRule
    }

    var table: Table {
        let header = TableHeader(of: lines, columns: columns, rules: rules)
        var cells = header.cells
        var headerRows = cells.map(\.rows.upperBound).max() ?? 0
        var edges = (0..<headerRows).map { row in
            row == 0 ? area.top : cells.filter { $0.rows.lowerBound == row }.flatMap(\.fragments).box?.top ?? area.top
        }
        let body = Array(lines[header.lineCount...])
        let rows = RowGrouper(body, columnCount: columns.count, em: em).rows(isGrid: isGrid)
        for (number, row) in zip(headerRows..., rows) {
            edges.append(edge(above: header.lineCount + row.lowerBound))
            let pieces = body[row].flatMap(\.pieces).sorted { $0.columns.count > $1.columns.count }
            cells += pieces.map { Table.Cell(rows: number..<number + 1, columns: $0.columns, fragments: $0.fragments) }
        }
        if headerRows == 0, let first = rows.first, rows.count > 1 {
            let texts = body[first].flatMap(\.pieces).map(\.text)
            headerRows = texts.count > 1 && !texts.contains(where: \.isNumeric) ? 1 : 0
        }
        edges = (edges + [area.bottom]).sorted()
        let table = Table(cells, headerRows: headerRows, columns: columns, edges: edges)
        return isGrid ? Table(mergingDown(in: table), headerRows: headerRows, columns: columns, edges: edges) : table
    }

    private func edge(above index: Int) -> Int {
        guard index > 0 else { return area.top }
        let rule = lines[index].rulesAbove.max { $0.width < $1.width }
        return rule.map { Int($0.center.y) } ?? (lines[index - 1].box.bottom + lines[index].box.top) / 2
    }

    /// Lets each piece take up the empty columns that a missing rule joins to its own.
    private mutating func spanMissingRules() {
        let fullyRuled = Set(columns.borders.indices.filter(isFullyRuled))
        for band in RowGrouper.ruledBands(of: lines) {
            let printed = lines[band].flatMap(\.pieces)
            for index in band {
                for (place, piece) in lines[index].pieces.enumerated() {
                    let others =
                        printed.filter { !$0.columns.overlaps(piece.columns) } + lines[index].pieces.prefix(place)
                    func joins(_ column: Int, over border: Int) -> Bool {
                        fullyRuled.contains(border) && !columns.borders[border].isRuled(beside: piece.box)
                            && !others.contains { $0.columns.contains(column) }
                    }
                    var start = piece.columns.lowerBound
                    var end = piece.columns.upperBound
                    while joins(start - 1, over: start - 1) { start -= 1 }
                    while joins(end, over: end - 1) { end += 1 }
                    lines[index].pieces[place].columns = start..<end
                }
            }
        }
    }

    /// The cells that have text, with those joined that stand over one another where a row's rule is missing.
    private func mergingDown(in table: Table) -> [Table.Cell] {
        var runs: [[Table.Cell]] = []
        var open: [Range<Int>: Int] = [:]
        for cell in table.cells {
            if let run = open[cell.columns], runs[run].last?.rows.upperBound == cell.rows.lowerBound,
                cell.rows.lowerBound != table.headerRows, lacksRule(above: table.box(of: cell))
            {
                runs[run].append(cell)
            } else {
                open[cell.columns] = runs.count
                runs.append([cell])
            }
        }
        return runs.flatMap { run in
            let fragments = run.flatMap(\.fragments)
            let rows = fragments.rows
            let isOneText = zip(rows, rows.dropFirst()).allSatisfy { $1.box.top - $0.box.bottom < 1 * em }
            guard isOneText, run.contains(where: \.fragments.isEmpty) || run.count == 2, let last = run.last else {
                return run
            }
            return [
                Table.Cell(
                    rows: run[0].rows.lowerBound..<last.rows.upperBound, columns: last.columns, fragments: fragments)
            ]
        }.filter { !$0.fragments.isEmpty }
    }

    /// Whether a rule runs along the top of a cell's row, but not over the cell.
    private func lacksRule(above cell: Box) -> Bool {
        let level = rules.across.filter { abs(Int($0.center.y) - cell.top) < Self.ruleTolerance * em }
        return level.share(ofWidthOf: area) >= RowGrouper.leastRuledShare
            && level.share(ofWidthOf: cell) < RowGrouper.leastRuledShare
    }
}
