import PlatenModel

/// Finds a form's labels and what has been filled in for them.
struct FormReader {
    private typealias Position = FormGrid.Position

    /// A link of this score, as from a colon to what stands beside it, leaves little doubt. Its value may take in the
    /// lines under it before they are tried as labels.
    private static let leastSureScore = 3.0
    /// A link of this score has more than one sign for it.
    private static let leastScore = 2.0
    /// In line heights. A mark that is farther from any text belongs to none.
    private static let widestGapBesideMark = 6.0
    /// What is read less surely than this is handwriting or a signature, and comes out as nonsense.
    private static let leastConfidence = 0.3

    private var grid: FormGrid
    private let page: Int
    /// The pairs from the top, and within a row from the left.
    private(set) var pairs: [Pair] = []

    /// - Parameter rows: The page's.
    init(_ page: Page, rows: [Row]) {
        let rules = FormRules(page.rules)
        grid = FormGrid(rows, rules: rules)
        self.page = page.number
        // Each pass takes the surest of what is left.
        // Without rules, the layout often takes two narrow columns for one, so those are left to `takeColumns`.
        for table in page.blocks.compactMap(FormTable.init) where rules.runsDown(in: table.box) {
            take(table, words: page.lines.words)
        }
        takeMarks()
        takeColumns()
        takeLinks(scoring: Self.leastSureScore)
        takeLinks(scoring: Self.leastScore)
        pairs = Self.inRows(pairs).flatMap { $0.sorted { $0.box.left < $1.box.left } }
    }

    /// From the top. A row has the pairs that start above the foot of all its others.
    private static func inRows(_ pairs: [Pair]) -> [[Pair]] {
        var rows: [[Pair]] = []
        for pair in pairs.sorted(by: { $0.box.top < $1.box.top }) {
            if rows.last?.allSatisfy({ pair.box.top < $0.box.bottom }) == true {
                rows[rows.count - 1].append(pair)
            } else {
                rows.append([pair])
            }
        }
        return rows
    }

    private mutating func take(_ table: FormTable, words: [Word]) {
        use(grid.positions.filter { table.box.contains(grid[$0].box.center) })
        for (heading, cell) in table.entries {
            let confidence = words.filter { cell.box.contains($0.box.center) }.meanConfidence
            pairs.append(Pair(key: heading, value: cell.text, confidence: confidence, page: page, box: cell.box))
        }
    }

    private mutating func takeColumns() {
        for row in 0..<grid.rowCount {
            for (heading, entry) in grid.entries(underRow: row) {
                use([heading, entry])
                addPair(label: [heading], value: [entry])
            }
        }
    }

    private mutating func takeMarks() {
        for mark in grid.positions where !grid[mark].isUsed && (grid[mark].isTickBox || grid[mark].kind == .cross) {
            guard let label = label(ofMark: mark) else { continue }
            use([label, mark])
            addPair(label: [label], value: [mark])
        }
    }

    /// The label follows its box, unless the row ends in a box, as in "Yes ☐ No ☐". That of a cross is the nearer.
    private func label(ofMark mark: Position) -> Position? {
        func gap(to side: Position) -> Double {
            let box = grid[mark].kind == .cross ? grid[mark].rule ?? grid[mark].box : grid[mark].box
            return grid[side].lineHeights(-box.overlap(across: grid[side].box))
        }
        let sides = [grid.previous(mark), grid.next(mark)].compactMap(\.self).filter {
            !grid[$0].isUsed && grid[$0].text.letterCount > 1 && gap(to: $0) < Self.widestGapBesideMark
        }
        if grid[mark].kind == .cross { return sides.filter { !grid[$0].isHint }.min { gap(to: $0) < gap(to: $1) } }
        let endsInBox = grid.positions(inRow: mark.row).last.map { grid[$0].isTickBox } == true
        return endsInBox ? sides.first : sides.last
    }

    private mutating func takeLinks(scoring least: Double) {
        let links = grid.positions.filter { !grid[$0].isUsed }.flatMap(grid.links).filter { $0.score >= least }
        var taken: [FormLink] = []
        for link in links.sorted(by: { $0.score > $1.score }) where !grid[link.label].isUsed && grid.isFree(link.value)
        {
            use([link.label, link.value])
            taken.append(link)
        }
        for link in taken {
            let value = grid.extent(ofValue: link.value, label: link.label)
            use(value)
            let label = grid.extent(ofLabel: link.label)
            use(label)
            addPair(label: label, value: value)
        }
    }

    private mutating func use(_ positions: [Position]) {
        for position in positions {
            grid[position].isUsed = true
        }
    }

    private mutating func addPair(label: [Position], value: [Position]) {
        // A number before a label only counts the questions.
        let labelWords = Array(label.flatMap { grid[$0].words }.drop { $0.text.letterCount == 0 })
        let words = value.flatMap { grid[$0].words }
        let text =
            switch grid[value[0]].kind {
            case .tickBox(let isTicked): isTicked ? "checked" : "unchecked"
            case .label, .text, .cross: value.map { grid[$0].text }.joined(separator: " ")
            }
        guard text.contains(where: \.isLetterOrNumber), let box = Box(around: words.map(\.box)) else { return }
        guard words.meanConfidence >= Self.leastConfidence else { return }
        let key = labelWords.text.trimming(" :-")
        pairs.append(Pair(key: key, value: text, confidence: (labelWords + words).meanConfidence, page: page, box: box))
    }
}
