package import PlatenModel

extension Extractor {
    /// Below this confidence, a model may overrule the rules on the type.
    private static let sureTypeConfidence = 0.7
    /// A model's answer has nothing but the model behind it, so it ranks below what the rules are sure of.
    private static let modelTypeConfidence = 0.6
    private static let modelFieldCertainty = 0.7
    /// The fields whose absence alone is not worth a question.
    private static let optionalFields: Set = [
        "tax", "currency", "invoiceNumber", "iban", "website", "address", "title",
    ]

    /// What to ask a language model. Nil if the rules have left nothing open, or if the document must not leave the
    /// machine.
    package func question(
        about result: DocumentResult, assist: AssistSettings, pageTypes: [DocumentType], page: (Int) throws -> Page
    ) throws -> Question? {
        let asksType = isTypeOpen(in: result)
        let types = asksType ? [.receipt, result.type] : [result.type]
        let wanted = types.flatMap(Self.builtInFields) + extract.fields.map(\.name)
        let missing = wanted.uniqued.filter { result.fields[$0] == nil }
        guard asksType || !Self.optionalFields.isSuperset(of: missing) else { return nil }

        let pages = try Self.pageNumbersSent(of: pageTypes.count).map(page)
        if !assist.sendsIdentityPapers {
            guard !pageTypes.contains(.idCard), !pages.contains(where: Classifier.mayShowIdentity) else { return nil }
        }
        let text = String(pages.map(\.text).joined(separator: "\n").prefix(assist.characters))
        return text.trimmed.isEmpty ? nil : Question(asksType: asksType, fields: missing, text: text)
    }

    /// Takes from a model's response the fields that are missing and that stand on a page.
    package func take(
        _ response: ModelResponse, into result: inout DocumentResult, pageCount: Int, page: (Int) throws -> Page
    ) throws {
        let pages = try Self.pageNumbersSent(of: pageCount).map { [Row](try page($0)) }
        let wanted = Self.builtInFields(of: result.type) + extract.fields.map(\.name)
        for name in wanted where result.fields[name] == nil {
            guard let answer = response.values[name] else { continue }
            let kind = kind(ofField: name)
            guard let found = pages.lazy.compactMap({ locate(answer, as: kind, in: $0) }).first,
                let value = Self.normalized(found.value, ofField: name)
            else { continue }
            let confidence = Self.modelFieldCertainty * found.confidence
            var field = Field(value, text: found.text, confidence: confidence, page: found.page, box: found.box)
            field.model = response.model
            result.fields[name] = field
            if name == "merchant" { result.fields["sender"] = result.fields["sender"] ?? field }
        }
        result.review = MainFields.updating(result.review, for: result.fields)
    }

    /// Takes the type from a model's response, where the rules were unsure.
    package func takeType(of response: ModelResponse, into result: inout DocumentResult) {
        guard let type = response.type, type != result.type, isTypeOpen(in: result) else { return }
        result.type = type
        result.typeConfidence = Self.modelTypeConfidence
        result.typeReasons = ["a language model says so"]
        result.typeModel = response.model
    }

    private func isTypeOpen(in result: DocumentResult) -> Bool {
        classify.type == nil && result.typeConfidence < Self.sureTypeConfidence
    }

    /// The first two pages say what a document is, and the last has its total.
    private static func pageNumbersSent(of pageCount: Int) -> [Int] {
        [1, 2, pageCount].filter { $0 <= pageCount }.uniqued
    }

    private static func builtInFields(of type: DocumentType) -> [String] {
        switch type {
        case .receipt: ["merchant", "date", "total", "tax", "currency", "invoiceNumber", "iban"]
        case .businessCard: ["name", "title", "organization", "email", "phone", "website", "address"]
        case .idCard: ["surname", "givenNames", "documentNumber", "birthDate", "expiryDate", "nationality"]
        case .text, .form, .mixed: ["date"]
        }
    }

    private func kind(ofField name: String) -> FieldRule.Kind {
        if let rule = extract.fields.first(where: { $0.name == name }) { return rule.kind }
        return BuiltInFields.kind(of: name) ?? .text
    }

    /// A value in its field's standard form. Nil if it is not valid for that field.
    private static func normalized(_ value: String, ofField name: String) -> String? {
        switch name {
        case "currency": Currency.code(in: value)
        case "iban": IBAN(correcting: value.filter(\.isLetterOrNumber))?.text
        case "phone": value.digitCount >= PhoneNumber.digitCounts.lowerBound ? PhoneNumber.normalized(value) : nil
        default: value
        }
    }

    private func locate(_ answer: String, as kind: FieldRule.Kind, in rows: [Row]) -> Field? {
        let locator = AnswerLocator(answer)
        return switch kind {
        case .text: locator.text(in: rows)
        case .amount: locator.amount(in: rows)
        case .date: locator.date(in: rows, reader: dateReader(for: rows))
        }
    }
}
