/// The words of one language that say what a value is. A new language is a new table.
struct Wording: Sendable {
    /// January to December, each with its usual short forms.
    let months: [String]
    /// Frequent words, which tell the language.
    let common: Phrases

    let ownDate: Phrases
    let otherDate: Phrases

    /// The amount to pay, beyond doubt.
    let finalTotal: Phrases
    let total: Phrases
    let subtotal: Phrases
    /// Beside "total", these make it the total of something else.
    let otherTotal: Phrases
    let tax: Phrases
    let including: Phrases
    let rounding: Phrases
    let cash: Phrases
    let card: Phrases
    let change: Phrases
    let taxSummary: Phrases
    let invoiceNumber: Phrases
    /// What a receipt's head says that is not the merchant's name.
    let heading: Phrases
    let customer: Phrases

    let legalForm: Phrases
    let trade: Phrases
    let street: Phrases
    let jobTitle: Phrases
    let phone: Phrases
    let fax: Phrases
    let subject: Phrases

    static let languages = [english, german, french, spanish]

    /// Of all languages together, since receipts and cards mix them.
    static let any = Wording(
        months: [], common: "", ownDate: all(\.ownDate), otherDate: all(\.otherDate), finalTotal: all(\.finalTotal),
        total: all(\.total), subtotal: all(\.subtotal), otherTotal: all(\.otherTotal), tax: all(\.tax),
        including: all(\.including), rounding: all(\.rounding), cash: all(\.cash), card: all(\.card),
        change: all(\.change),
        taxSummary: all(\.taxSummary), invoiceNumber: all(\.invoiceNumber), heading: all(\.heading),
        customer: all(\.customer),
        legalForm: all(\.legalForm), trade: all(\.trade), street: all(\.street), jobTitle: all(\.jobTitle),
        phone: all(\.phone),
        fax: all(\.fax), subject: all(\.subject))

    private static func all(_ list: (Wording) -> Phrases) -> Phrases { Phrases(joining: languages.map(list)) }
}
