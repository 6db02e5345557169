import PlatenModel

/// The words of one language that tell what a document is, and what a value on it means.
///
/// To add a language, copy a file of this folder and add it to `languages`.
struct Lexicon: Sendable {
    static let languages = [english, german, french, spanish]

    // MARK: Telling the type of a page

    // These are single terms, in lower case and without accents.
    let receiptHints: Set<String>
    let formHints: Set<String>
    let identityHints: Set<String>

    // MARK: Dates

    /// January to December, each with its usual short forms after it.
    let months: [String]
    /// The order of day and month in this language. Nil where it depends on the country.
    let dateOrder: DateOrder?
    /// Frequent words, which tell the language.
    let common: Phrases
    /// The terms that may stand between the day, the month's name and the year.
    var dateFillers: Set<String> = []
    /// Labels of the date on which the document was written.
    let ownDate: Phrases
    /// Labels of any other date.
    let otherDate: Phrases

    // MARK: Receipts and invoices

    /// Labels of the amount to pay, beyond doubt.
    let finalTotal: Phrases
    let total: Phrases
    let subtotal: Phrases
    /// Beside "total", these make it the total of something else.
    let otherTotal: Phrases
    let tax: Phrases
    /// As in "Total incl. VAT", which labels the total.
    let including: Phrases
    /// As in "Total includes VAT", which labels the tax.
    var statesTax: Phrases = ""
    let rounding: Phrases
    /// Beside a word for rounding, these label the total after it, and not the difference.
    var roundedTotal: Phrases = ""
    let cash: Phrases
    let card: Phrases
    let change: Phrases
    /// Headings of the table of tax rates.
    let taxSummary: Phrases
    let invoiceNumber: Phrases
    /// Labels that start like that of the invoice number, and are of something else.
    var otherInvoiceLabel: Phrases = ""
    /// What a receipt's head says that is not the merchant's name.
    let heading: Phrases
    /// What introduces the customer's name.
    let customer: Phrases
    /// Labels of a company's number in a register.
    var registrationNumber: Phrases = ""

    // MARK: Names and addresses

    let legalForm: Phrases
    /// Kinds of business, as they stand in names.
    let trade: Phrases
    let street: Phrases
    /// The words for a street that are joined to its name, as terms.
    var streetSuffixes: Set<String> = []
    var honorific: Phrases = ""
    let jobTitle: Phrases
    let phone: Phrases
    let fax: Phrases
    /// Labels of a letter's subject line.
    let subject: Phrases
}

extension Lexicon {
    /// The words of all languages together, since receipts and cards mix them. What tells the languages apart is
    /// left out.
    static let combined = Lexicon(
        receiptHints: union(\.receiptHints),
        formHints: union(\.formHints),
        identityHints: union(\.identityHints),
        months: [],
        dateOrder: nil,
        common: "",
        dateFillers: union(\.dateFillers),
        ownDate: union(\.ownDate),
        otherDate: union(\.otherDate),
        finalTotal: union(\.finalTotal),
        total: union(\.total),
        subtotal: union(\.subtotal),
        otherTotal: union(\.otherTotal),
        tax: union(\.tax),
        including: union(\.including),
        statesTax: union(\.statesTax),
        rounding: union(\.rounding),
        roundedTotal: union(\.roundedTotal),
        cash: union(\.cash),
        card: union(\.card),
        change: union(\.change),
        taxSummary: union(\.taxSummary),
        invoiceNumber: union(\.invoiceNumber),
        otherInvoiceLabel: union(\.otherInvoiceLabel),
        heading: union(\.heading),
        customer: union(\.customer),
        registrationNumber: union(\.registrationNumber),
        legalForm: union(\.legalForm),
        trade: union(\.trade),
        street: union(\.street),
        streetSuffixes: union(\.streetSuffixes),
        honorific: union(\.honorific),
        jobTitle: union(\.jobTitle),
        phone: union(\.phone),
        fax: union(\.fax),
        subject: union(\.subject)
    )

    private static func union(_ phrases: (Lexicon) -> Phrases) -> Phrases { Phrases(joining: languages.map(phrases)) }

    private static func union(_ terms: (Lexicon) -> Set<String>) -> Set<String> { Set(languages.flatMap(terms)) }
}
