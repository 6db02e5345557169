package import PlatenModel

/// The order of a page's lines alone, which is quicker to find than its blocks.
package enum ReadingOrder {
    /// The lines column by column wherever there are columns of prose, and row by row in tables and elsewhere.
    package static func columns(_ lines: [Line]) -> [Line] {
        let fragments = lines.level.enumerated().flatMap { Fragment.fragments(of: $1, index: $0) }
        guard let em = fragments.usualEm else { return lines }
        let columns = ColumnSplitter(rules: Rules(), em: em, flow: .columns).columns(of: Region(fragments: fragments))
        let blocks = columns.flatMap { column in
            ParagraphSplitter(column.fragments.rows.map { StyledRow($0) }, flow: .columns).paragraphs.map {
                $0.draft(as: .paragraph)
            }
        }
        return blocks.inserting(turned: lines.turned).numbered.lines
    }
}
