import PlatenModel

/// The fields of a receipt or an invoice, but for its date.
struct Receipt {
    let fields: [String: Field]
    let items: [Item]

    init(_ rows: [Row], owner: Owner) {
        let bill = Bill(rows)
        let total = bill.total
        var fields: [String: Field] = [:]
        fields["merchant"] = MerchantFinder(rows: rows, owner: Phrases(owner.names)).field
        fields["total"] = total?.field
        fields["tax"] = bill.tax(ofTotal: total?.cents)
        fields["currency"] = Currency.field(in: rows)
        fields["invoiceNumber"] = InvoiceNumberFinder.field(in: rows)
        fields["iban"] = rows.lazy.flatMap(IBANFinder.fields).first { !owner.accounts.contains($0.value) }
        self.fields = fields
        items = bill.items
    }
}
