import PlatenInterop
import PlatenModel

/// Finds the contact on a business card. The fields that are easiest to tell go first, and each uses up its cells.
struct BusinessCardReader {
    /// What speaks for and against a cell being the person's name. Its size adds up to 1.
    private enum NameScore {
        /// A mail address mostly spells the person's name before the `@`, and the organization's after it.
        static let inMailbox = 3.0
        static let aboveJobTitle = 1.5
        static let tradePenalty = 2.0
    }

    /// What speaks for a cell being the organization's name.
    private enum OrganizationScore {
        static let legalForm = 2.0
        static let inDomain = 2.0
        static let trade = 1.0
        /// Without a legal form, a name needs more than this: a trade, or over a quarter of its words in the domain.
        static let threshold = 0.5
    }

    /// Nothing confirms that a cell is what it looks like.
    private static let usualCertainty = 0.9
    /// The certainty of a job title that is known only by standing under the name.
    private static let certaintyByPosition = 0.6
    private static let wordsInName = 2...4
    /// In the name's heights.
    private static let widestGapAboveJobTitle = 2
    /// A shorter term is found in any address by chance.
    private static let shortestTellingTerm = 3
    private static let leastLettersInAddress = 3
    private static let leastDigitsInPostcode = 4

    private(set) var fields: [String: Field] = [:]
    /// The cells that are in no field yet.
    private var cells: [RowSpan]

    init(_ rows: [Row]) {
        cells = rows.flatMap { row in row.cells.map { row[$0] } }
        fields["email"] = ContactDetails.email(in: cells)
        fields["website"] = ContactDetails.website(in: cells)
        fields["phone"] = ContactDetails.phone(in: rows)
        cells.removeAll { ContactDetails.isContactDetail($0.text) }

        let mailParts = (fields["email"]?.value ?? "").split(separator: "@").map { $0.terms.joined() }
        let mailbox = mailParts.first ?? ""
        let domain = mailParts.dropFirst().first ?? fields["website"]?.value.terms.joined() ?? ""

        let address = takeAddress()
        let company = takeCompany(domain: domain)
        let jobTitle = takeKnownJobTitle()
        let name = takeName(mailbox: mailbox, domain: domain, jobTitle: jobTitle?.box)
        let organization = company ?? takeOrganization(domain: domain)
        let title = jobTitle ?? name.flatMap { takeJobTitle(under: $0.box) }
        fields["address"] = address
        fields["name"] = name
        fields["organization"] = organization
        fields["title"] = title
    }

    private mutating func takeAddress() -> Field? {
        let parts = cells.filter(Self.isPartOfAddress).map { $0.field() }
        cells.removeAll { cell in parts.contains { $0.box == cell.box } }
        guard let first = parts.first, let box = Box(around: parts.map(\.box)) else { return nil }
        let value = parts.map { $0.value.trimming(", ") }.joined(separator: ", ")
        let text = parts.map(\.text).joined(separator: " ")
        let confidence = parts.map(\.confidence).min() ?? 0
        return Field(value, text: text, confidence: Self.usualCertainty * confidence, page: first.page, box: box)
    }

    /// Takes a name with a legal form.
    private mutating func takeCompany(domain: String) -> Field? {
        takeBest { cell in
            guard cell.has(Lexicon.combined.legalForm) else { return nil }
            return OrganizationScore.legalForm + Self.share(of: cell, in: domain)
        }
    }

    /// Takes the shortest cell with a word for a job in it, as a longer one may be a slogan.
    private mutating func takeKnownJobTitle() -> Field? {
        takeBest { $0.has(Lexicon.combined.jobTitle) ? -Double($0.words.count) : nil }
    }

    private mutating func takeName(mailbox: String, domain: String, jobTitle: Box?) -> Field? {
        let tallest = cells.map(\.box.height).max() ?? 1
        return takeBest { cell in
            guard Self.couldBeName(cell) else { return nil }
            let box = cell.box
            let gapsAboveJobTitle = -box.height / 2...Self.widestGapAboveJobTitle * box.height
            var score = Double(box.height) / Double(tallest)
            score += NameScore.inMailbox * Self.share(of: cell, in: mailbox)
            if let jobTitle, gapsAboveJobTitle.contains(jobTitle.top - box.bottom) { score += NameScore.aboveJobTitle }
            score -= Self.share(of: cell, in: domain)
            if cell.has(Lexicon.combined.trade) { score -= NameScore.tradePenalty }
            return score
        }
    }

    /// Takes a name without a legal form.
    private mutating func takeOrganization(domain: String) -> Field? {
        takeBest { cell in
            var score = OrganizationScore.inDomain * Self.share(of: cell, in: domain)
            if cell.has(Lexicon.combined.trade) { score += OrganizationScore.trade }
            return score > OrganizationScore.threshold ? score : nil
        }
    }

    private mutating func takeJobTitle(under name: Box) -> Field? {
        takeBest(certainty: Self.certaintyByPosition) { cell in
            let isRightUnder = (0...name.height).contains(cell.box.top - name.bottom)
            return isRightUnder && cell.row.line.text.digitCount == 0 ? 1 : nil
        }
    }

    private mutating func takeBest(certainty: Double = usualCertainty, by score: (RowSpan) -> Double?) -> Field? {
        guard let index = cells.indices.best(by: { score(cells[$0]) })?.element else { return nil }
        return cells.remove(at: index).field(certainty: certainty)
    }

    /// The share of a cell's terms that are part of a mail address or a web address.
    private static func share(of cell: RowSpan, in address: String) -> Double {
        let terms = cell.text.terms
        let found = terms.count { $0.count >= shortestTellingTerm && address.contains($0) }
        return Double(found) / Double(max(1, terms.count))
    }

    private static func isPartOfAddress(_ cell: RowSpan) -> Bool {
        guard cell.text.letterCount >= leastLettersInAddress else { return false }
        let numbers = cell.words.count { $0.text.digitCount > 0 }
        let hasPostcode = cell.words.contains { $0.text.digitCount >= leastDigitsInPostcode }
        let hasStreet = cell.has(Lexicon.combined.street) || cell.words.contains(where: endsInStreetSuffix)
        // Two numbers make a postcode such as "EX1 4ZZ".
        return hasPostcode || numbers >= 2 || (hasStreet && numbers > 0)
    }

    private static func endsInStreetSuffix(_ word: Word) -> Bool {
        guard let term = word.text.terms.last else { return false }
        return Lexicon.combined.streetSuffixes.contains { term.hasSuffix($0) }
    }

    private static func couldBeName(_ cell: RowSpan) -> Bool {
        let words = cell.words.map(\.text).filter { !Lexicon.combined.honorific.isFound(in: $0.terms) }
        guard wordsInName.contains(words.count), let first = words.first, let last = words.last else { return false }
        // The words between may be in lower case, as "van" is.
        return first.startsWithUppercase && last.startsWithUppercase
            && words.allSatisfy { $0.digitCount == 0 && $0.letterCount > 0 }
    }
}
