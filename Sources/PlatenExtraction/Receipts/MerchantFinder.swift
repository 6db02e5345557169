import PlatenModel

/// Finds who issued a receipt, among the lines of its head.
struct MerchantFinder {
    /// What speaks for and against some words being the merchant's name.
    private enum Score {
        /// A legal form all but settles it, as does an address or the customer's section the other way.
        static let legalForm = 4.0
        static let address = -4.0
        static let customerSectionPenalty = 4.0
        static let trade = 2.0
        /// A name has capitals, and does not start as a house number does.
        static let startsWithNumber = -2.5
        static let noCapitals = -2.5
        static let severalWords = 0.5
        /// Larger print counts, within limits, so that a logo's letters do not win by their size.
        static let relativeSizes = -0.5...0.8
        /// Clear print adds 1, and print that is less than two thirds sure counts against the name.
        static let perConfidence = 3.0
        static let withoutConfidence = -2.0
        /// The name tends to come first.
        static let penaltyPerRow = 0.45
        /// A name hardly reaches this without a legal form or a trade.
        static let convincing = 3.0
    }

    private static let convincingCertainty = 0.95
    private static let unconvincingCertainty = 0.7
    /// The head ends at the first amount, or after the rows that a logo, a name and an address take.
    private static let mostHeadRows = 12
    private static let leastLettersInName = 3
    /// A number in a name is short. One with so many digits is a registration number or a postcode.
    private static let leastDigitsInCode = 4
    /// What parts a name from an address on the same line.
    private static let dividers = ["·", "•", "|"]
    private static let businessKinds = Phrases(joining: [Lexicon.combined.legalForm, Lexicon.combined.trade])

    private let rows: [Row]
    /// The names of the owner, who is the customer.
    private let owner: Phrases
    private let usualLineHeight: Int

    init(rows: [Row], owner: Phrases) {
        self.rows = rows
        self.owner = owner
        usualLineHeight = rows.map(\.line.box.height).quantile(0.5) ?? 1
    }

    var field: Field? {
        let head = rows.prefix(Self.mostHeadRows).prefix { Amount.all(in: $0.words).isEmpty }
        let customerRow = head.firstIndex { $0.has(Lexicon.combined.customer) } ?? head.count
        let candidates = head.enumerated().flatMap { index, row in
            row.cells.map { (index: index, name: Self.name(in: row[$0])) }
        }
        let best = candidates.best { index, name in
            guard let score = score(of: name) else { return nil }
            let sectionPenalty = index >= customerRow ? Score.customerSectionPenalty : 0
            return score - Score.penaltyPerRow * Double(index) - sectionPenalty
        }
        guard let best else { return nil }

        let (index, name) = best.element
        let certainty = best.score >= Score.convincing ? Self.convincingCertainty : Self.unconvincingCertainty
        let field = name.field(name.text.trimming(" ,-*:"), certainty: certainty)
        guard index > 0, Self.isSecondLine(name) else { return field }
        return joining(rows[index - 1], before: field) ?? field
    }

    /// A name that has been broken over two lines. Nil if the upper one can be no name.
    private func joining(_ above: Row, before field: Field) -> Field? {
        guard score(of: above[above.words.indices]) != nil else { return nil }
        let text = above.line.text + " " + field.value
        return Field(
            text, text: text, confidence: min(field.confidence, above.line.confidence), page: field.page,
            box: field.box.union(above.line.box))
    }

    /// A cell without the registration number or the address behind the name.
    private static func name(in cell: RowSpan) -> RowSpan {
        let row = cell.row
        let start = cell.range.lowerBound
        let endOfName = cell.words.dropFirst().firstIndex {
            $0.text.digitCount >= leastDigitsInCode || dividers.contains($0.text)
        }
        let name = row[start..<(endOfName ?? cell.range.upperBound)]
        // The number may have stood in brackets, as in "(Reg 4417)".
        guard let bracket = name.words.dropFirst().lastIndex(where: { $0.text.hasPrefix("(") }) else { return name }
        let isClosed = name.words[bracket...].text.contains(")")
        return isClosed ? name : row[start..<bracket]
    }

    /// How much some words look like the merchant's name. Nil if they cannot be.
    private func score(of name: RowSpan) -> Double? {
        let lexicon = Lexicon.combined
        let text = name.text
        let isMostlyLetters = text.letterCount >= Self.leastLettersInName && 2 * text.digitCount < text.letterCount
        guard isMostlyLetters, !text.contains("@") else { return nil }
        guard !name.has(owner), !name.has(lexicon.customer), !name.has(lexicon.registrationNumber) else { return nil }
        let isCompany = name.has(lexicon.legalForm)
        guard isCompany || !name.has(lexicon.heading) else { return nil }

        let relativeSize = Double(name.box.height) / Double(usualLineHeight) - 1
        let startsWithNumber = name.words.count > 2 && name.words.first?.text.letterCount == 0
        var score = 0.0
        if isCompany { score += Score.legalForm }
        if name.has(lexicon.trade) { score += Score.trade }
        if !isCompany, Self.isAddress(name) { score += Score.address }
        score += relativeSize.clamped(to: Score.relativeSizes)
        if !isCompany, startsWithNumber { score += Score.startsWithNumber }
        if !text.contains(where: \.isUppercase) { score += Score.noCapitals }
        if name.words.count > 1 { score += Score.severalWords }
        score += Score.perConfidence * Array(name.words).meanConfidence + Score.withoutConfidence
        return score
    }

    private static func isAddress(_ span: RowSpan) -> Bool {
        let text = span.text
        let hasStreetAndNumber = span.row.has(Lexicon.combined.street) && span.row.line.text.digitCount > 0
        let startsWithHouseNumber = text.first?.isNumber == true && text.contains(",")
        return hasStreetAndNumber || startsWithHouseNumber || text.hasSuffix(",")
    }

    /// Whether a name has been broken before these words, which say no more than what kind of business it is.
    private static func isSecondLine(_ name: RowSpan) -> Bool {
        let row = name.row
        let first = row.words[name.range.lowerBound].text
        if first.hasPrefix("&") || first.contains(where: "()".contains) { return true }
        return name.range.allSatisfy { row[$0..<$0 + 1].has(businessKinds) || row.words[$0].text.letterCount <= 1 }
    }
}
