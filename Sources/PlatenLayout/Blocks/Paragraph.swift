import PlatenModel

/// Rows that are one block.
struct Paragraph {
    var rows: [StyledRow]
    /// Whether space or an indent parts it from the paragraph before.
    let isSetOff: Bool

    var box: Box { Box(around: rows.map(\.box)) ?? .empty }
    var em: Em { rows.map(\.row).fragments.usualEm ?? rows[0].em }
    var text: String { rows.map(\.text).unwrapped }
    var isBold: Bool { rows.allSatisfy(\.isBold) }
    var wordCount: Int { rows.reduce(0) { $0 + $1.row.words.count } }

    func draft(as kind: Block.Kind) -> DraftBlock {
        var draft = DraftBlock(kind, lines: rows.compactMap(\.row.line))
        draft.isSetOff = isSetOff
        return draft
    }
}
