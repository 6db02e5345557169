package import PlatenModel

extension Extractor {
    /// Below this, a model may overrule the rules on the type.
    private static let sureType = 0.7

    /// Nil if the rules have left nothing open, or if the document must not leave the machine.
    package func question(
        about result: DocumentResult, assist: AssistSettings, pageTypes: [DocumentType], page: (Int) throws -> Page
    ) throws
        -> Question?
    {
        let asksType = result.typeConfidence < Self.sureType && classify.type == nil
        let wanted =
            (asksType ? [.receipt, result.type] : [result.type]).flatMap(Self.fields)
            + extract.fields.map(\.name)
        let missing = wanted.uniqued.filter { result.fields[$0] == nil }
        guard asksType || missing.contains(where: { !Self.oftenAbsent.contains($0) }) else { return nil }
        let pages = try Self.numbersShown(of: pageTypes.count).map(page)
        guard
            assist.sendsIdentityPapers
                || !(pageTypes.contains(.idCard) || pages.contains(where: Classifier.mayShowIdentity))
        else { return nil }
        let text = String(pages.map(\.text).joined(separator: "\n").prefix(assist.characters))
        return text.trimmed.isEmpty ? nil : Question(asksType: asksType, fields: missing, text: text)
    }

    /// Takes from an opinion what was asked for and stands on the page.
    package func take(
        _ opinion: ModelResponse, into result: inout DocumentResult, pageCount: Int, page: (Int) throws -> Page
    )
        throws
    {
        let pages = try Self.numbersShown(of: pageCount).map { [Row](try page($0)) }
        let kinds = Dictionary(extract.fields.map { ($0.name, $0.kind) }) { first, _ in first }
        for name in Self.fields(of: result.type) + extract.fields.map(\.name) where result.fields[name] == nil {
            let kind =
                kinds[name]
                ?? (name.lowercased().hasSuffix("date") ? .date : ["total", "tax"].contains(name) ? .amount : .text)
            guard let value = opinion.values[name],
                var field = pages.lazy.compactMap({ find(value, as: kind, in: $0) }).first,
                let standard = Self.standard(field.value, of: name)
            else { continue }
            field = Field(
                standard, text: field.text, confidence: 0.7 * field.confidence, page: field.page, box: field.box)
            field.model = opinion.model
            result.fields[name] = field
        }
    }

    /// Where the rules were unsure, the model's type stands.
    package func takeType(of opinion: ModelResponse, into result: inout DocumentResult) {
        guard let type = opinion.type, type != result.type, result.typeConfidence < Self.sureType,
            classify.type == nil
        else { return }
        (result.type, result.typeConfidence, result.typeReasons, result.typeModel) = (
            type, 0.6, ["a language model says so"], opinion.model
        )
    }

    /// Their absence alone is not worth a question.
    private static let oftenAbsent: Set = ["tax", "currency", "invoiceNumber", "iban", "website", "address", "title"]

    private static func fields(of type: DocumentType) -> [String] {
        switch type {
        case .receipt: ["merchant", "date", "total", "tax", "currency", "invoiceNumber", "iban"]
        case .businessCard: ["name", "title", "organization", "email", "phone", "website", "address"]
        case .idCard: ["surname", "givenNames", "documentNumber", "birthDate", "expiryDate", "nationality"]
        default: ["date"]
        }
    }

    private static func numbersShown(of count: Int) -> [Int] { [1, 2, count].filter { $0 <= count }.uniqued }

    private static func standard(_ value: String, of name: String) -> String? {
        switch name {
        case "currency": Currency.code(in: value)
        case "iban": IBAN(mending: value.filter { $0.isLetter || $0.isNumber })?.text
        case "phone": value.digitCount >= 7 ? (value.contains("+") ? "+" : "") + value.filter(\.isNumber) : nil
        default: value
        }
    }

    /// The value is the page's own words, and never the model's.
    private func find(_ answer: String, as kind: FieldRule.Kind, in rows: [Row]) -> Field? {
        let words = answer.split(separator: " ").map {
            Word(String($0), box: Box(left: 0, top: 0, right: 9, bottom: 9), confidence: 1)
        }
        switch kind {
        case .text:
            let phrase = Phrases([answer])
            return rows.lazy.compactMap { row in
                row.find(phrase).map { row.field(row.words[$0].text.trimming(" ,;:"), words: $0) }
            }.first
        case .amount:
            let cents = Amount.all(in: words, whole: true).first?.cents ?? Double(answer).map { Int(nearest: $0 * 100) }
            return rows.lazy.compactMap { row in
                Amount.all(in: row.words, whole: true).first { $0.cents == cents }.map {
                    row.field($0.value, words: $0.words)
                }
            }.first
        case .date:
            guard let meant = WrittenDate.all(in: words).first else { return nil }
            let (days, reader) = ([meant.dayFirst, meant.monthFirst].compactMap(\.self), dates(in: rows))
            return rows.lazy.compactMap { row in
                WrittenDate.all(in: row.words).first { date in
                    days.contains { $0 == date.dayFirst || $0 == date.monthFirst }
                }
                .flatMap { reader.field(for: $0, in: row) }
            }.first
        }
    }
}
