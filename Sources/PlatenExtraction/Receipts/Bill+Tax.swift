import PlatenInterop
import PlatenModel

extension Bill {
    private typealias TaxAmount = (row: Row, amount: Amount)

    /// No tax is a larger share of the total. A rate of 27% makes 21% of it.
    private static let highestTaxShare = 0.24
    private static let printedTaxCertainty = 0.95
    /// A sum of rates stands nowhere on the page, so nothing confirms it.
    private static let summedTaxCertainty = 0.8
    /// A row of the table of rates ends in the net amount, the tax and the gross amount, in some order.
    private static let amountsInTaxTableRow = 3

    /// The bill's tax. Where each of several rates has a row and no row adds them up, it is their sum.
    func tax(ofTotal total: Int?) -> Field? {
        func isPlausible(_ amount: Amount) -> Bool {
            guard amount.cents >= 0 else { return false }
            guard let total else { return true }
            return Double(amount.cents) <= Self.highestTaxShare * Double(total)
        }
        let labelled: [TaxAmount] = entries.filter { $0.role == .tax }.compactMap { entry in
            entry.amounts.last(where: isPlausible).map { (entry.row, $0) }
        }
        let taxes = labelled.isEmpty ? taxColumn.filter { isPlausible($0.amount) } : labelled
        guard let largest = taxes.max(by: { $0.amount.cents < $1.amount.cents }) else { return nil }
        let span = largest.row[largest.amount.words]
        if let sum = Self.sumOfDifferentRates(taxes), sum > largest.amount.cents {
            return span.field(Amount.value(cents: sum), certainty: Self.summedTaxCertainty)
        }
        return span.field(largest.amount.value, certainty: Self.printedTaxCertainty)
    }

    /// The sum of the rows that name a rate. Nil unless there are several, and each names another.
    private static func sumOfDifferentRates(_ taxes: [TaxAmount]) -> Int? {
        let rated = taxes.filter { $0.row.line.text.contains("%") }
        let rates = rated.compactMap { rate(in: $0.row) }
        guard rates.count > 1, Set(rates).count == rated.count else { return nil }
        return rated.reduce(0) { $0 + $1.amount.cents }
    }

    /// The whole percent of the first rate in a row.
    private static func rate(in row: Row) -> String? {
        let percentage = row.words.first { $0.text.contains("%") }
        return percentage?.text.terms.first { Int($0) != nil }
    }

    /// In a table of rates, the smallest amount of each row.
    private var taxColumn: [TaxAmount] {
        entries.filter { $0.isInTaxTable && $0.amounts.count > 1 }.compactMap { entry in
            let smallest = entry.amounts.suffix(Self.amountsInTaxTableRow).min { $0.cents < $1.cents }
            return smallest.map { (entry.row, $0) }
        }
    }
}
