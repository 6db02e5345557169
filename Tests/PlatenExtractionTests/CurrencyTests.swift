import Testing

@Suite struct CurrencyTests {
    @Test(arguments: [("Menge  €/Stk  €/Ges", "EUR"), ("$ B A 0 5 R 0 2 4", nil), ("Paid  $ 4.00", "USD")])
    func aColumnsHeadNamesItAndABarcodesCaptionDoesNot(row: String, code: String?) throws {
        let receipt = try extract("Lantern Works\n25.03.2031\nTotal  4.00\n" + row, as: .receipt)
        #expect(receipt.fields["currency"]?.value == code)
    }
}
