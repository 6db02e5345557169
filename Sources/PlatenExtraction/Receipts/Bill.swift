import PlatenModel

/// The rows of a receipt or an invoice, each with its amounts and with what its label says of them.
struct Bill {
    struct Entry {
        let row: Row
        let role: AmountRole
        let amounts: [Amount]
        /// Whether the row stands in the table of tax rates, whose totals are not the bill's.
        let isInTaxTable: Bool

        /// The amount that the label is about, which is the last in the row.
        var amount: Amount? { amounts.last }
    }

    /// The table of tax rates has no clear end. This takes in its heading, a few rates and their sum.
    private static let taxTableRows = 6
    /// An amount below its label has no more letters beside it than a currency's.
    private static let mostLettersBesideLoneAmount = 3

    let entries: [Entry]

    init(_ rows: [Row]) {
        var entries: [Entry] = []
        var taxTable = 0..<0
        var roleFromAbove: AmountRole?
        for (index, row) in rows.enumerated() {
            var role = AmountRole(labelOf: row)
            var amounts = Amount.all(in: row.words)
            let isLoneAmount = amounts.count == 1 && row.line.text.letterCount <= Self.mostLettersBesideLoneAmount
            if role == .unlabelled, isLoneAmount, let roleFromAbove { role = roleFromAbove }
            if amounts.isEmpty, role.isTotal { amounts = Self.integerTotal(in: row) }

            let isLoneLabel = amounts.isEmpty && role != .unlabelled
            roleFromAbove = isLoneLabel && rows.row(below: index) != nil ? role : nil
            if amounts.isEmpty, row.has(Lexicon.combined.taxSummary), entries.contains(where: \.role.isTotal) {
                taxTable = index..<index + Self.taxTableRows
            }
            entries.append(Entry(row: row, role: role, amounts: amounts, isInTaxTable: taxTable.contains(index)))
        }
        self.entries = entries
    }

    /// The amounts that have one of these roles, outside the table of tax rates.
    func cents(_ roles: AmountRole...) -> [Int] {
        entries.filter { roles.contains($0.role) && !$0.isInTaxTable }.compactMap { $0.amount?.cents }
    }

    /// A number without decimals is taken for a total only with a currency, and at the end of its row.
    private static func integerTotal(in row: Row) -> [Amount] {
        guard row.words.contains(where: { Currency.code(in: $0.text) != nil }),
            let last = Amount.all(in: row.words, includingIntegers: true).last,
            row.words[last.words.upperBound...].count <= 1
        else { return [] }
        return [last]
    }
}
