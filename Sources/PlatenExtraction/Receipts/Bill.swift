import PlatenInterop
import PlatenModel

/// The rows of a receipt or an invoice, each with its amounts and with what its label says of them.
struct Bill {
    enum Role {
        case finalTotal, total, subtotal, tax, rounding, cash, card, change
        /// The total of something else, such as the items' count or the savings.
        case other
        case unlabelled
    }

    struct Entry {
        let row: Row
        let role: Role
        let amounts: [Amount]
        /// Whether it stands in the table of tax rates, whose totals are not the bill's.
        let isInTaxTable: Bool

        var amount: Amount? { amounts.last }
    }

    let entries: [Entry]

    init(_ rows: [Row]) {
        var (entries, taxTableRows) = ([Entry](), 0)
        var waiting: Role?
        for (index, row) in rows.enumerated() {
            var role = Self.role(of: row)
            var amounts = Amount.all(in: row.words)
            // A label may stand above its amount.
            if role == .unlabelled, let label = waiting, amounts.count == 1, row.line.text.letterCount <= 3 {
                role = label
            }
            if amounts.isEmpty, role == .finalTotal || role == .total,
                row.words.contains(where: { Currency.code(in: $0.text) != nil })
            {
                amounts = Amount.all(in: row.words, whole: true).suffix(1).filter {
                    $0.words.upperBound >= row.words.count - 1
                }
            }
            waiting = amounts.isEmpty && role != .unlabelled && rows.row(below: index) != nil ? role : nil
            if amounts.isEmpty, row.has(Lexicon.combined.taxSummary),
                entries.contains(where: { $0.role == .total || $0.role == .finalTotal })
            {
                taxTableRows = 6
            }
            entries.append(Entry(row: row, role: role, amounts: amounts, isInTaxTable: taxTableRows > 0))
            taxTableRows -= 1
        }
        self.entries = entries
    }

    private static func role(of row: Row) -> Role {
        let lexicon = Lexicon.combined
        let (isFinal, isTotal, isTax) = (row.has(lexicon.finalTotal), row.find(lexicon.total), row.find(lexicon.tax))
        if row.has(lexicon.change) { return .change }
        if row.has(lexicon.otherTotal), isTotal != nil, !isFinal { return .other }
        if row.has(lexicon.subtotal), !row.has(lexicon.including) { return .subtotal }
        if let isTax {
            // "Total incl. VAT" is the total, and "VAT included in total" and "Total VAT" are the tax.
            let including = row.find(lexicon.including)
            let isGross =
                (isTotal?.lowerBound ?? .max) <= isTax.lowerBound
                || (isFinal && row.terms.first?.word != isTax.lowerBound)
            let isIncluded = including.map { $0.lowerBound <= isTax.lowerBound && !row.has(lexicon.statesTax) } ?? false
            if isGross,
                isIncluded || row.words[isTax.lowerBound].text.hasPrefix("+")
                    || row.words[..<isTax.lowerBound].last?.text == "+"
            {
                return isFinal ? .finalTotal : .total
            }
            return .tax
        }
        if isFinal { return .finalTotal }
        if row.has(lexicon.rounding) {
            return isTotal != nil && row.has(lexicon.roundedTotal) ? .finalTotal : .rounding
        }
        if row.has(lexicon.card) { return .card }
        if row.has(lexicon.cash) { return .cash }
        return isTotal != nil ? .total : row.has(lexicon.subtotal) ? .subtotal : .unlabelled
    }

    func cents(_ roles: Role...) -> [Int] {
        entries.filter { roles.contains($0.role) && !$0.isInTaxTable }.compactMap { $0.amount?.cents }
    }

    /// The rows with an amount above the first sum.
    var items: [Item] {
        let sums: [Role] = [.finalTotal, .total, .subtotal, .other]
        let end = entries.firstIndex { sums.contains($0.role) && $0.amount != nil } ?? 0
        return (0..<end).compactMap { index in
            let entry = entries[index]
            guard let amount = entry.amount, entry.role == .unlabelled,
                amount.words.upperBound >= entry.row.words.count - 2
            else { return nil }
            var words = Array(entry.row.words[..<entry.amounts[0].words.lowerBound])
            let quantity = Self.takeQuantity(from: &words)
            // A long description has a row of its own.
            if words.text.letterCount < 4, index > 0, entries[index - 1].amounts.isEmpty {
                words = entries[index - 1].row.words
            }
            guard words.text.letterCount >= 2 else { return nil }
            let all = words + entry.row.words[amount.words]
            return Item(
                description: words.text, quantity: quantity, amount: amount.value, confidence: all.meanConfidence,
                page: entry.row.page,
                box: Box(around: all.map(\.box)) ?? entry.row.line.box)
        }
    }

    /// A small number before or after the description, perhaps with an "x".
    private static func takeQuantity(from words: inout [Word]) -> String? {
        let signs = "xX×*@"
        while words.last.map({
            $0.text.trimming(signs).isEmpty || ($0.text.count <= 3 && Currency.code(in: $0.text) != nil)
        }) == true { words.removeLast() }
        for index in [words.count - 1, 0] where words.indices.contains(index) {
            guard let count = Int(words[index].text.trimming(signs)), (1..<1000).contains(count) else { continue }
            words.remove(at: index)
            if index == 0, words.first?.text.trimming(signs).isEmpty == true { words.removeFirst() }
            return String(count)
        }
        return nil
    }
}
