import PlatenModel

/// The fields of a receipt or an invoice, but for its date.
struct Receipt {
    let fields: [String: Field]
    let items: [Item]

    init(_ rows: [Row], owner: Owner) {
        let bill = Bill(rows)
        let total = bill.total
        items = bill.items
        fields = [
            "merchant": MerchantFinder(rows: rows, owner: Phrases(owner.names)).field, "total": total?.field,
            "tax": bill.tax(ofTotal: total?.cents), "currency": Currency.field(in: rows),
            "invoiceNumber": Self.invoiceNumber(in: rows),
            "iban": rows.lazy.flatMap(Self.accounts).first { !owner.accounts.contains($0.value) },
        ].compactMapValues(\.self)
    }

    private static func invoiceNumber(in rows: [Row]) -> Field? {
        for (index, row) in rows.enumerated() {
            guard let label = row.find(Lexicon.combined.invoiceNumber), !row.has(Lexicon.combined.otherInvoiceLabel)
            else {
                continue
            }
            // The number may be glued to its label, follow it, or stand below it.
            var places = (label.upperBound - 1..<min(row.words.count, label.upperBound + 2)).map { (row, $0) }
            if label.count > 1, let below = rows.row(below: index),
                let cell = below.cell(inColumnOf: row.box(of: label)), cell.count == 1
            {
                places.append((below, cell.lowerBound))
            }
            for (row, word) in places {
                let text = String(row.words[word].text.split { ":#".contains($0) }.last ?? "").trimming(".,")
                let words = [row.words[word]]
                guard text.digitCount > 0, WrittenDate.all(in: words).isEmpty, Amount.all(in: words).isEmpty else {
                    continue
                }
                return row.field(text, words: word..<word + 1, certainty: label.count > 1 ? 0.95 : 0.8)
            }
        }
        return nil
    }

    private static func accounts(in row: Row) -> [Field] {
        guard row.line.text.digitCount >= 10 else { return [] }
        return row.words.indices.compactMap { start in
            var text = ""
            for end in start..<min(row.words.count, start + 9) {
                let word = row.words[end].text
                text += (end == start ? word.split(separator: ":").last ?? "" : word[...]).filter {
                    $0.isLetter || $0.isNumber
                }
                guard text.count >= IBAN.shortest, let iban = IBAN(mending: text) else { continue }
                var field = row.field(iban.text, words: start..<end + 1)
                field.confidence = max(field.confidence, 0.99)
                return field
            }
            return nil
        }
    }
}
