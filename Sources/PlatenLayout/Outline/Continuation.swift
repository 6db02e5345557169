import PlatenModel

/// Finds the paragraphs and tables that go on after a column or a page has broken them off.
struct Continuation {
    /// The last line of the last paragraph or list item, if nothing but figures and notes has come since.
    private var openText: String?
    /// The table that ended the last page.
    private var openTable: Block?

    /// Of a table's width. The columns of one table are as wide on each page, to within this much.
    private static let widthTolerance = 0.04
    /// A part without a header may lack the widest cells, and be narrower by this much.
    private static let wholeWidthTolerance = 0.16
    /// A shorter line is a label, and no part of a sentence.
    private static let leastWordsInLine = 3

    /// The blocks of the next page, with `continues` set.
    mutating func marking(_ page: PageOutline) -> [Block] {
        var blocks = page.blocks
        var tableBefore = openTable.take()
        for (index, block) in page.blocks.enumerated() {
            let lines = page.lines(of: block)
            blocks[index].continues = false
            switch block.kind {
            case .paragraph, .listItem:
                blocks[index].continues = block.kind == .paragraph && runsOn(lines.first ?? "")
                openText = lines.last
            case .table:
                blocks[index].continues = tableBefore.map { Self.isOneTable($0, block) } ?? false
                openTable = block
            case .heading:
                openText = nil
            default:
                break
            }
            let isBetweenParts = block.kind.isFurniture || block.kind == .footnote || Self.saysContinued(lines)
            if !isBetweenParts { tableBefore = nil }
            if !isBetweenParts, block.kind != .table { openTable = nil }
        }
        return blocks
    }

    private func runsOn(_ line: String) -> Bool {
        guard let openText, !openText.endsSentence, !line.startsNote else { return false }
        return openText.split(separator: " ").count >= Self.leastWordsInLine
            && (line.startsInLowercase || openText.breaksOff)
    }

    private static func saysContinued(_ lines: [String]) -> Bool {
        lines.count <= 2 && lines.flatMap(\.plainWords).contains(where: LayoutWords.continuations.contains)
    }

    private static func isOneTable(_ first: Block, _ second: Block) -> Bool {
        guard first.cells.columnCount == second.cells.columnCount else { return false }
        let heads = [first, second].map { $0.cells.filter(\.header).map(\.text) }
        if !heads[0].isEmpty, !heads[1].isEmpty {
            if 2 * zip(heads[0], heads[1]).count(where: ==) > heads[0].count { return true }
            // A first row of words passes for a header. It is none if the rows under it have no numbers either.
            if second.cells.contains(where: { !$0.header && $0.text.isNumeric }) { return false }
        }
        let tolerance = Int(widthTolerance * Double(first.box.width))
        let widths = [first, second].map(columnWidths)
        return heads[1].isEmpty
            && abs(first.box.width - second.box.width) <= Int(Self.wholeWidthTolerance * Double(first.box.width))
            || zip(widths[0], widths[1]).allSatisfy { abs($0 - $1) <= tolerance }
    }

    private static func columnWidths(of table: Block) -> [Int] {
        (0..<table.cells.columnCount).map { column in
            table.cells.first { $0.column == column && $0.columnSpan == 1 }?.box.width ?? 0
        }
    }
}
