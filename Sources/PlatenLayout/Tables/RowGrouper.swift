import PlatenModel

/// Tells which printed lines of a table's body start a row, and which go on with the cells above them.
struct RowGrouper {
    private let lines: [TableLine]
    private let em: Em
    /// The width of the text in each column.
    private let widths: [Int]
    /// The usual distance between baselines at the start of a row, where that is more than within a cell.
    private var rowPitch: Double?

    /// A rule over this share of the table's width parts two rows.
    static let leastRuledShare = 0.3
    /// Of the distance between rows. The lines of one cell are closer than this, where rows are padded.
    private static let closestRows = 0.85
    /// A line that surely starts a row has text in this share of the columns.
    private static let leastShareOfColumns = 0.5
    /// In ems. A line that starts this much farther out is no continuation.
    private static let leastOutdent = 0.4

    init(_ lines: [TableLine], columnCount: Int, em: Em) {
        self.lines = lines
        self.em = em
        widths = (0..<columnCount).map { column in
            let pieces = lines.flatMap(\.pieces).filter { $0.columns == column..<column + 1 }
            return Box(around: pieces.map(\.box))?.width ?? 0
        }
        let leadings = lines.indices.dropFirst().filter { distance(above: $0) >= [PrintedRow].leastLeading * em }
        let starts = leadings.filter { isSurelyStart($0, after: lines[$0 - 1...$0 - 1]) }
        // Cells that are centred on different numbers of lines seldom start on one, and only padding tells their rows.
        let tightest = Double(leadings.map(distance).min() ?? 0)
        let wide = leadings.filter { Self.closestRows * Double(distance(above: $0)) > tightest }
        let isCentered = leadings.count < lines.count - 1 && starts.count < wide.count / 2 + 1
        guard let pitch = (isCentered ? wide : starts).map(distance).quantile(0.5).map(Double.init) else { return }
        let isPadded = leadings.contains { Double(distance(above: $0)) < Self.closestRows * pitch }
        rowPitch = isPadded ? pitch : nil
    }

    /// The runs of lines that rules across part from each other.
    static func ruledBands(of lines: [TableLine]) -> [Range<Int>] {
        let starts = lines.indices.filter { $0 == 0 || lines[$0].ruledShare >= Self.leastRuledShare }
        return zip(starts, starts.dropFirst() + [lines.count]).map { $0..<$1 }
    }

    /// The lines of each row.
    ///
    /// - Parameter isGrid: Whether the table has rules down, and so is likely to have one under each row.
    func rows(isGrid: Bool) -> [Range<Int>] {
        let bands = Self.ruledBands(of: lines)
        let isRuledByRow = bands.count > 2 || (isGrid && !bands.isEmpty)
        return bands.flatMap { band in
            let sureStarts = band.dropFirst().count { isSurelyStart($0, after: lines[band.lowerBound..<$0]) }
            let isOneRow = isRuledByRow && 3 * sureStarts < band.count - 1 && !hasSeveralValues(band)
            return isOneRow || band.count == 1 ? [band] : rows(in: band)
        }
    }

    private func hasSeveralValues(_ band: Range<Int>) -> Bool { lines[band].count(where: \.isData) > 2 }

    private func rows(in band: Range<Int>) -> [Range<Int>] {
        var rows = [band.lowerBound..<band.lowerBound + 1]
        for index in band.dropFirst() {
            let current = rows[rows.count - 1]
            if continues(index, row: lines[current]) {
                rows[rows.count - 1] = current.lowerBound..<index + 1
            } else {
                rows.append(index..<index + 1)
            }
        }
        return rows
    }

    private func distance(above index: Int) -> Int { lines[index].baseline - lines[index - 1].baseline }

    /// The piece above each of a line's, within its row so far.
    private func pairs(of index: Int, row: ArraySlice<TableLine>) -> [(piece: TableLine.Piece, above: TableLine.Piece?)]
    {
        lines[index].pieces.map { piece in
            (piece, row.reversed().lazy.compactMap { $0.piece(in: piece.columns.lowerBound) }.first)
        }
    }

    /// One cell has one number, though it may have another in brackets under it.
    private func hasSecondNumber(_ index: Int, row: ArraySlice<TableLine>) -> Bool {
        pairs(of: index, row: row).contains { piece, above in
            guard let above = above?.text else { return false }
            let isAside = "([±".contains(piece.text.first ?? " ") && !"([".contains(above.first ?? " ")
            return piece.text.isNumeric && above.isNumeric && !isAside && !above.breaksOff
        }
    }

    private func isSurelyStart(_ index: Int, after row: ArraySlice<TableLine>) -> Bool {
        let pairs = pairs(of: index, row: row)
        guard pairs.count > 1 else { return false }
        if hasSecondNumber(index, row: row) { return true }
        return Double(pairs.count) >= Self.leastShareOfColumns * Double(widths.count)
            && pairs.allSatisfy { piece, above in above.map { !runsOn(piece, from: $0) } ?? false }
            && pairs.contains { piece, above in above.map { hadRoom(for: piece, after: $0) } ?? false }
    }

    private func continues(_ index: Int, row: ArraySlice<TableLine>) -> Bool {
        guard !hasSecondNumber(index, row: row) else { return false }
        if distance(above: index) < [PrintedRow].leastLeading * em { return true }
        if let rowPitch { return Double(distance(above: index)) < Self.closestRows * rowPitch }
        let pairs = pairs(of: index, row: row)
        let stacked = pairs.compactMap { piece, above in above.map { (piece: piece, above: $0) } }
        guard !stacked.isEmpty else { return false }
        if stacked.contains(where: {
            $0.above.box.left - $0.piece.box.left > Self.leastOutdent * em && $0.piece.columns.lowerBound == 0
                && !$0.piece.text.startsInLowercase
        }) {
            return false
        }
        if stacked.allSatisfy({ runsOn($0.piece, from: $0.above) }) { return true }
        let filled = Set(row.flatMap(\.pieces).map(\.columns.lowerBound)).count
        return pairs.count < filled && stacked.count == pairs.count && lines[index].piece(in: 0) == nil
            && stacked.allSatisfy { runsOn($0.piece, from: $0.above) || !hadRoom(for: $0.piece, after: $0.above) }
    }

    /// Whether the wording says that a piece goes on from the one above.
    private func runsOn(_ piece: TableLine.Piece, from above: TableLine.Piece) -> Bool {
        if above.text.breaksOff || "([±".contains(piece.text.first ?? " ") && !above.text.hasPrefix("(") { return true }
        return piece.text.startsInLowercase && !hadRoom(for: piece, after: above)
            && (above.fragments.words.count > 1 || !above.text.startsInLowercase)
    }

    private func hadRoom(for piece: TableLine.Piece, after above: TableLine.Piece) -> Bool {
        let word = piece.fragments.words.first?.box.width ?? 0
        return above.box.width + word + 1 * em < widths[above.columns].reduce(0, +)
    }
}
