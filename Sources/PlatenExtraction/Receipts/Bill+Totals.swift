import PlatenInterop
import PlatenModel

extension Bill {
    /// With fewer points than this an amount is not taken for the total.
    private static let leastPoints = 1.5
    /// No tax is a larger share of the total.
    private static let highestTaxShare = 0.24

    /// The amount that its label and the arithmetic of the other amounts speak for most.
    var total: (field: Field, cents: Int)? {
        let itemSum = items.reduce(0) { $0 + (Amount.cents(in: $1.amount) ?? 0) }
        let places = entries.indices.filter { (entries[$0].amount?.cents ?? 0) != 0 }
        let scored = places.map { index in
            (
                index: index, label: labelPoints(at: index),
                sums: arithmeticPoints(entries[index].amount?.cents ?? 0, itemSum: itemSum)
            )
        }
        guard let best = scored.max(by: { $0.label + $0.sums < $1.label + $1.sums }),
            best.label + best.sums >= Self.leastPoints,
            let amount = entries[best.index].amount
        else { return nil }
        var field = entries[best.index].row.field(
            amount.value, words: amount.words, certainty: best.label >= 2 ? 0.9 : 0.6)
        // Amounts that add up were not misread.
        if best.sums >= 2 { field.confidence = max(field.confidence, best.label >= 2 ? 0.98 : 0.8) }
        return (field, amount.cents)
    }

    private func labelPoints(at index: Int) -> Double {
        let entry = entries[index]
        guard !entry.isInTaxTable else { return -1 }
        let isAfterPayment = entries[..<index].contains { $0.role == .change && $0.amount != nil }
        // Of several totals the last before the payment has the rounding, the discount and the tax in it.
        let place = 0.6 * Double(entries[..<index].count { $0.role == .total && $0.amount != nil }.clamped(to: 0...2))
        let confidence = entry.amount.map { entry.row.words[$0.words.lowerBound].confidence / 2 } ?? 0
        return switch entry.role {
        case .finalTotal: (isAfterPayment ? 2 : 5.5) + confidence
        case .total: (isAfterPayment ? 1 : 3 + place) + confidence - (entry.amounts.count > 2 ? 1.5 : 0)
        case .subtotal, .card: 1
        case .rounding: 0.5
        case .cash: cents(.change).contains(0) ? 0.5 : -1
        case .unlabelled, .other: 0
        case .tax, .change: -2
        }
    }

    private func arithmeticPoints(_ total: Int, itemSum: Int) -> Double {
        let (paid, change, before) = (cents(.cash), cents(.change).map(abs), cents(.subtotal, .total) + [itemSum])
        let (taxes, roundings) = (
            cents(.tax).filter { $0 > 0 }, cents(.rounding).map(abs).filter { (1...9).contains($0) }
        )
        let proofs: [(holds: Bool, points: Double)] = [
            (paid.contains { cash in change.contains { abs(cash) - $0 == total } }, 4),
            (cents(.card).map(abs).contains(total) || (change.allSatisfy { $0 == 0 } && paid.contains(total)), 1.5),
            (before.contains { net in (taxes + [taxes.reduce(0, +)]).contains { $0 > 0 && net + $0 == total } }, 2),
            (total % 5 == 0 && before.contains { roundings.contains(abs($0 - total)) }, 3),
            (itemSum == total, 1),
        ]
        let repeats = entries.count { $0.amounts.contains { $0.cents == total } }
        return proofs.reduce(0.25 * Double(min(repeats - 1, 3))) { $0 + ($1.holds ? $1.points : 0) }
    }

    /// Where each of several rates has a row and no row adds them up, their sum.
    func tax(ofTotal total: Int?) -> Field? {
        func isPlausible(_ amount: Amount) -> Bool {
            amount.cents >= 0 && total.map { Double(amount.cents) <= Self.highestTaxShare * Double($0) } ?? true
        }
        let labelled = entries.filter { $0.role == .tax }.compactMap { entry in
            entry.amounts.last(where: isPlausible).map { (row: entry.row, amount: $0) }
        }
        let found = labelled.isEmpty ? taxColumn.filter { isPlausible($0.amount) } : labelled
        guard let largest = found.max(by: { $0.amount.cents < $1.amount.cents }) else { return nil }
        let rated = found.filter { $0.row.line.text.contains("%") }
        let rates = rated.compactMap {
            $0.row.words.first { $0.text.contains("%") }?.text.terms.first { Int($0) != nil }
        }
        let sum = rates.count > 1 && Set(rates).count == rated.count ? rated.reduce(0) { $0 + $1.amount.cents } : 0
        return largest.row.field(
            Amount.value(cents: max(sum, largest.amount.cents)), words: largest.amount.words,
            certainty: sum > largest.amount.cents ? 0.8 : 0.95)
    }

    /// In a table of rates, the smallest amount of each row.
    private var taxColumn: [(row: Row, amount: Amount)] {
        entries.filter { $0.isInTaxTable && $0.amounts.count > 1 }.compactMap { entry in
            entry.amounts.suffix(3).min { $0.cents < $1.cents }.map { (entry.row, $0) }
        }
    }
}
