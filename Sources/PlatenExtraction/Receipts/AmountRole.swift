import PlatenModel

/// What a row's label says of its amount.
enum AmountRole {
    case finalTotal, total, subtotal, tax, rounding, cash, card, change
    /// The total of something else, such as the items' count or the savings.
    case otherTotal
    case unlabelled

    var isTotal: Bool { self == .total || self == .finalTotal }

    /// A label may have words of several roles, as "Total tax" does. The more specific role wins.
    init(labelOf row: Row) {
        let lexicon = Lexicon.combined
        let isFinal = row.has(lexicon.finalTotal)
        let totalLabel = row.find(lexicon.total)
        if row.has(lexicon.change) {
            self = .change
        } else if totalLabel != nil, !isFinal, row.has(lexicon.otherTotal) {
            self = .otherTotal
        } else if row.has(lexicon.subtotal), !row.has(lexicon.including) {
            self = .subtotal
        } else if let taxLabel = row.find(lexicon.tax) {
            let isGross = Self.isTotalWithTax(row, total: totalLabel, tax: taxLabel, isFinal: isFinal)
            let totalRole: AmountRole = isFinal ? .finalTotal : .total
            self = isGross ? totalRole : .tax
        } else if isFinal {
            self = .finalTotal
        } else if row.has(lexicon.rounding) {
            self = totalLabel != nil && row.has(lexicon.roundedTotal) ? .finalTotal : .rounding
        } else if row.has(lexicon.card) {
            self = .card
        } else if row.has(lexicon.cash) {
            self = .cash
        } else if totalLabel != nil {
            self = .total
        } else {
            self = row.has(lexicon.subtotal) ? .subtotal : .unlabelled
        }
    }

    /// "Total incl. VAT" and "Total + VAT" are the total, and "VAT included in total" and "Total VAT" are the tax.
    private static func isTotalWithTax(_ row: Row, total: Range<Int>?, tax: Range<Int>, isFinal: Bool) -> Bool {
        func precedesTax(_ label: Range<Int>?) -> Bool { label.map { $0.lowerBound <= tax.lowerBound } ?? false }
        let startsWithTax = row.terms.first?.word == tax.lowerBound
        guard precedesTax(total) || (isFinal && !startsWithTax) else { return false }
        let saysIncluding = precedesTax(row.find(Lexicon.combined.including)) && !row.has(Lexicon.combined.statesTax)
        let saysPlus = row.words[tax.lowerBound].text.hasPrefix("+") || row.words[..<tax.lowerBound].last?.text == "+"
        return saysIncluding || saysPlus
    }
}
