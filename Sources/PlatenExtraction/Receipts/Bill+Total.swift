import PlatenModel

extension Bill {
    /// What an amount's label says for its being the total.
    private enum LabelScore {
        static let finalTotal = 5.5
        static let total = 3.0
        /// After the change, a total belongs to a card slip or a summary.
        static let finalTotalAfterPayment = 2.0
        static let totalAfterPayment = 1.0
        /// Of several totals, the last before the payment has the rounding, the discount and the tax in it.
        static let perEarlierTotal = 0.6
        static let mostEarlierTotals = 2
        /// A total with more amounts than these in its row is a table's last row.
        static let mostAmountsInRow = 2
        static let tableRowPenalty = 1.5
        /// These equal the total, or come close, on many bills.
        static let subtotalOrCard = 1.0
        static let rounding = 0.5
        static let exactCash = 0.5
        /// These equal the total on few bills, or on none.
        static let otherCash = -1.0
        static let inTaxTable = -1.0
        static let taxOrChange = -2.0
    }

    /// What the other amounts say for one being the total. The less likely a sum is by chance, the more it counts.
    private enum ArithmeticScore {
        static let cashLessChange = 4.0
        static let rounded = 3.0
        static let netPlusTax = 2.0
        static let paidExactly = 1.5
        static let sumOfItems = 1.0
        static let perRepeat = 0.25
        static let mostRepeats = 3
    }

    private enum Certainty {
        static let labelled = 0.9
        static let unlabelled = 0.6
        /// Amounts that add up were not misread, so these hold however faint the print is.
        static let labelledAndAddingUp = 0.98
        static let addingUp = 0.8
    }

    /// With a lower score an amount is not taken for the total. A subtotal's label alone does not reach it.
    private static let leastTotalScore = 1.5
    /// From this score on, the label or the arithmetic is convincing by itself.
    private static let convincingScore = 2.0
    /// Where the smallest coins are gone, cash is rounded to this step, by less than ten cents.
    private static let cashRoundingCents = 5
    private static let roundingDifferences = 1...9

    /// The amount that its label and the arithmetic of the other amounts speak for most.
    var total: (field: Field, cents: Int)? {
        let itemSum = items.reduce(0) { $0 + (Amount.cents(in: $1.amount) ?? 0) }
        let candidates = entries.indices.compactMap { index -> TotalCandidate? in
            guard let amount = entries[index].amount, amount.cents != 0 else { return nil }
            return TotalCandidate(
                row: entries[index].row, amount: amount, labelScore: labelScore(of: amount, at: index),
                arithmeticScore: arithmeticScore(of: amount.cents, itemSum: itemSum))
        }
        guard let (best, score) = candidates.best(by: { $0.labelScore + $0.arithmeticScore }),
            score >= Self.leastTotalScore
        else { return nil }

        let isLabelled = best.labelScore >= Self.convincingScore
        let certainty = isLabelled ? Certainty.labelled : Certainty.unlabelled
        var field = best.row[best.amount.words].field(best.amount.value, certainty: certainty)
        if best.arithmeticScore >= Self.convincingScore {
            field.confidence = max(field.confidence, isLabelled ? Certainty.labelledAndAddingUp : Certainty.addingUp)
        }
        return (field, best.amount.cents)
    }

    private struct TotalCandidate {
        let row: Row
        let amount: Amount
        let labelScore: Double
        let arithmeticScore: Double
    }

    private func labelScore(of amount: Amount, at index: Int) -> Double {
        let entry = entries[index]
        guard !entry.isInTaxTable else { return LabelScore.inTaxTable }
        func countEarlier(_ role: AmountRole) -> Int { entries[..<index].count { $0.role == role && $0.amount != nil } }
        // Of two totals with the same label, the clearer wins.
        let clarity = entry.row.words[amount.words.lowerBound].confidence / 2

        switch entry.role {
        case .finalTotal:
            let isAfterPayment = countEarlier(.change) > 0
            return (isAfterPayment ? LabelScore.finalTotalAfterPayment : LabelScore.finalTotal) + clarity
        case .total:
            let isAfterPayment = countEarlier(.change) > 0
            let lateness = LabelScore.perEarlierTotal * Double(min(countEarlier(.total), LabelScore.mostEarlierTotals))
            let base = isAfterPayment ? LabelScore.totalAfterPayment : LabelScore.total + lateness
            let penalty = entry.amounts.count > LabelScore.mostAmountsInRow ? LabelScore.tableRowPenalty : 0
            return base + clarity - penalty
        case .subtotal, .card: return LabelScore.subtotalOrCard
        case .rounding: return LabelScore.rounding
        case .cash: return cents(.change).contains(0) ? LabelScore.exactCash : LabelScore.otherCash
        case .unlabelled, .otherTotal: return 0
        case .tax, .change: return LabelScore.taxOrChange
        }
    }

    private func arithmeticScore(of total: Int, itemSum: Int) -> Double {
        let cash = cents(.cash)
        let change = cents(.change).map(abs)
        let sums = cents(.subtotal, .total) + [itemSum]
        let taxes = cents(.tax).filter { $0 > 0 }
        let taxesAndTheirSum = taxes.isEmpty ? [] : taxes + [taxes.reduce(0, +)]
        let roundings = cents(.rounding).map(abs).filter(Self.roundingDifferences.contains)

        let isCashLessChange = cash.contains { change.contains(abs($0) - total) }
        let isPaidByCard = cents(.card).map(abs).contains(total)
        let isPaidInExactCash = cash.contains(total) && change.allSatisfy { $0 == 0 }
        let isNetPlusTax = sums.contains { taxesAndTheirSum.contains(total - $0) }
        let isRoundedSum =
            total.isMultiple(of: Self.cashRoundingCents) && sums.contains { roundings.contains(abs($0 - total)) }
        let repeats = entries.count { $0.amounts.contains { $0.cents == total } } - 1

        var score = ArithmeticScore.perRepeat * Double(min(repeats, ArithmeticScore.mostRepeats))
        if isCashLessChange { score += ArithmeticScore.cashLessChange }
        if isPaidByCard || isPaidInExactCash { score += ArithmeticScore.paidExactly }
        if isNetPlusTax { score += ArithmeticScore.netPlusTax }
        if isRoundedSum { score += ArithmeticScore.rounded }
        if itemSum == total { score += ArithmeticScore.sumOfItems }
        return score
    }
}
