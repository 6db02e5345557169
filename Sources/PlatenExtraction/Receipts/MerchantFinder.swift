import PlatenModel

/// Finds who issued a receipt, among the lines of its head.
struct MerchantFinder {
    let rows: [Row]
    /// The owner's own names, who is the customer.
    let owner: Phrases

    private static let headRows = 12

    var field: Field? {
        let head = rows.prefix(Self.headRows).prefix { Amount.all(in: $0.words).isEmpty }
        let usual = rows.map(\.line.box.height).quantile(0.5) ?? 1
        let customer = head.firstIndex { $0.has(Lexicon.combined.customer) } ?? head.count
        let scored = head.indices.flatMap { index in
            head[index].cells.compactMap { cell in
                points(name(in: cell, of: head[index]), of: head[index], usualHeight: usual).map {
                    (
                        index: index, words: name(in: cell, of: head[index]),
                        points: $0 - 0.45 * Double(index) - (index >= customer ? 4 : 0)
                    )
                }
            }
        }
        guard let best = scored.max(by: { $0.points < $1.points }) else { return nil }
        let row = rows[best.index]
        let own = row.field(
            row.words[best.words].text.trimming(" ,-*:"), words: best.words, certainty: best.points >= 3 ? 0.95 : 0.7)
        guard best.index > 0, isSecondLine(best.words, of: row), case let above = rows[best.index - 1],
            points(above.words.indices, of: above, usualHeight: usual) != nil
        else { return own }
        let text = above.line.text + " " + own.value
        return Field(
            text, text: text, confidence: min(own.confidence, above.line.confidence), page: own.page,
            box: own.box.union(above.line.box))
    }

    /// Without a registration number or an address behind it.
    private func name(in cell: Range<Int>, of row: Row) -> Range<Int> {
        let end =
            cell.dropFirst().first {
                row.words[$0].text.digitCount >= 4 || ["·", "•", "|"].contains(row.words[$0].text)
            } ?? cell.upperBound
        let bracket = (cell.lowerBound..<end).dropFirst().last { row.words[$0].text.hasPrefix("(") }
        return cell.lowerBound..<(bracket.flatMap { row.words[$0..<end].text.contains(")") ? nil : $0 } ?? end)
    }

    private func points(_ words: Range<Int>, of row: Row, usualHeight: Int) -> Double? {
        let (text, lexicon) = (row.words[words].text, Lexicon.combined)
        let isCompany =
            row.find(lexicon.legalForm, in: words) != nil && row.find(lexicon.registrationNumber, in: words) == nil
        guard text.letterCount >= 3, 2 * text.digitCount < text.letterCount, !text.contains("@"),
            row.find(owner, in: words) == nil,
            row.find(lexicon.customer, in: words) == nil, row.find(lexicon.heading, in: words) == nil || isCompany,
            row.find(lexicon.registrationNumber, in: words) == nil
        else { return nil }
        let isAddress =
            !isCompany
            && (row.has(lexicon.street) && row.line.text.digitCount > 0 || text.hasSuffix(",")
                || text.first?.isNumber == true && text.contains(","))
        let size = (Double(row.box(of: words).height) / Double(usualHeight) - 1).clamped(to: -0.5...0.8)
        let clues: [Double] = [
            isCompany ? 4 : 0, row.find(lexicon.trade, in: words) != nil ? 2 : 0, isAddress ? -4 : 0, size,
            !isCompany && words.count > 2 && row.words[words.lowerBound].text.letterCount == 0 ? -2.5 : 0,
            text.contains(where: \.isUppercase) ? 0 : -2.5, words.count > 1 ? 0.5 : 0,
            3 * Array(row.words[words]).meanConfidence - 2,
        ]
        return clues.reduce(0, +)
    }

    /// Whether a name has been broken before these words, which say no more than what kind of business it is.
    private func isSecondLine(_ words: Range<Int>, of row: Row) -> Bool {
        let kinds = Phrases(joining: [Lexicon.combined.legalForm, Lexicon.combined.trade])
        let first = row.words[words.lowerBound].text
        return first.hasPrefix("&") || first.contains { "()".contains($0) }
            || words.allSatisfy { row.find(kinds, in: $0..<$0 + 1) != nil || row.words[$0].text.letterCount <= 1 }
    }
}
