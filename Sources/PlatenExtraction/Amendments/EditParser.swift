package import PlatenModel

/// Turns the keys and values that a person types for a document into edits.
package struct EditParser {
    private let document: DocumentResult
    private let rules: [FieldRule]
    private let dateOrder: DateOrder?
    /// A value of each field that other documents in the folder have. It is asked only about a key that is unknown.
    private let otherFields: () throws -> [String: String]

    private static let ownKeys = ["type", "tags", "reviewed"]
    /// What people call the types.
    private static let typeSynonyms: [String: DocumentType] = ["invoice": .receipt, "letter": .text]
    private static let truths = ["true": true, "yes": true, "1": true, "false": false, "no": false, "0": false]
    /// In characters. An address is the longest fact, and more is something that was pasted by mistake.
    private static let longestValue = 1000

    package init(
        for document: DocumentResult, rules: [FieldRule], dateOrder: DateOrder?,
        otherFields: @escaping () throws -> [String: String] = { [:] }
    ) {
        self.document = document
        self.rules = rules
        self.dateOrder = dateOrder
        self.otherFields = otherFields
    }

    /// - Throws: A `PlatenError` about the first key or value that is wrong.
    package func parse(_ pairs: [(key: String, value: String)]) throws -> EditSet {
        let values = try pairs.map { try TypedValue(key: key(for: $0.key), text: Self.tidied($0.value, of: $0.key)) }
        let type = try values.last { $0.key == "type" }.map(Self.type) ?? document.type
        let typedCurrency = try values.last { $0.key == "currency" }.map { try $0.text.isEmpty ? nil : $0.words() }
        let currency = typedCurrency ?? document.fields["currency"]?.value
        var set = EditSet()
        for value in values {
            guard value.key != "reviewed" else {
                set.isReviewed = try Self.truth(value)
                continue
            }
            let edit = try edit(for: value, type: type, currency: currency)
            if let earlier = set.edits.first(where: { $0.subject == edit.subject }) {
                guard Self.agree(earlier, edit) else {
                    let remedy = edit.subject == .field("sender") ? "the merchant is the sender" : "each key has one"
                    throw value.refusal("contradicts an earlier value", remedy: "give one, as \(remedy)")
                }
                set.edits.removeAll { $0 == earlier }
            }
            set.edits.append(edit)
        }
        return set
    }

    private static func agree(_ one: Edit, _ other: Edit) -> Bool {
        guard case .field(_, _, let values) = one, case .field(_, _, let otherValues) = other else {
            return one == other
        }
        return values == otherValues
    }

    private func key(for typed: String) throws -> String {
        func match(among keys: [String]) -> String? {
            keys.first { $0 == typed } ?? keys.first { $0.lowercased() == typed.lowercased() }
        }
        var keys = Self.ownKeys + BuiltInFields.names + rules.map(\.name) + document.fields.keys.sorted()
        if let key = match(among: keys) { return key }
        keys += try otherFields().keys.sorted()
        if let key = match(among: keys) { return key }
        let fallback = "use sender, date, total, type, tags, reviewed or another field that `extract.fields` names"
        throw PlatenError(
            .usage, "there is no key `\(typed)`", remedy: Spelling.advice(for: typed, among: keys, otherwise: fallback))
    }

    private static func tidied(_ value: String, of key: String) throws -> String {
        let text = value.singleSpaced
        let isText = !text.unicodeScalars.contains { $0.properties.generalCategory == .control || $0 == "\u{FFFD}" }
        guard isText, text.count <= longestValue else {
            let cause = isText ? "is over \(longestValue) characters long" : "is not plain text in UTF-8"
            throw PlatenError(.usage, "the value of `\(key)` \(cause)", remedy: "type it again")
        }
        return text
    }

    private func edit(for value: TypedValue, type: DocumentType, currency: String?) throws -> Edit {
        if value.key == "type" { return .type(try Self.type(value)) }
        if value.key == "tags" { return .tags(Self.items(of: value.text, separatedBy: ",;")) }
        let rule = rules.first { $0.name == value.key }
        // On a business card, `title` is a person's.
        if value.key == "title", type != .businessCard, rule == nil {
            return .title(value.text.isEmpty ? nil : value.text)
        }
        let kind = try rule?.kind ?? BuiltInFields.kind(of: value.key) ?? kindByLook(of: value.key)
        let isList = rule?.all ?? (document.fields[value.key]?.values != nil)
        let values = try Self.items(of: value.text, separatedBy: isList ? ";" : "").map { text in
            let item = TypedValue(key: value.key, text: text)
            return switch kind {
            case .amount: try item.amount(in: currency)
            case .date: try item.date(order: dateOrder)
            case .text: try item.words()
            }
        }
        return .field(value.key, kind: kind, values: values)
    }

    /// For a field whose rule is not known, as in a folder that platen 1.0.0 made.
    private func kindByLook(of name: String) throws -> FieldRule.Kind {
        let example = try document.fields[name]?.value ?? otherFields()[name] ?? ""
        if Day(iso: example) != nil { return .date }
        return example.isStandardAmount ? .amount : .text
    }

    private static func items(of text: String, separatedBy separators: String) -> [String] {
        text.split(whereSeparator: separators.contains).map(\.trimmed).filter { !$0.isEmpty }.uniqued
    }

    private static func type(_ value: TypedValue) throws -> DocumentType {
        let typed = value.text.lowercased()
        if let type = DocumentType.allCases.first(where: { $0.rawValue.lowercased() == typed }) ?? typeSynonyms[typed] {
            return type
        }
        let names = DocumentType.allCases.map(\.rawValue)
        throw value.refusal(
            "is no type",
            remedy: Spelling.advice(for: typed, among: names, otherwise: "use one of \(names.joined(separator: ", "))"))
    }

    private static func truth(_ value: TypedValue) throws -> Bool {
        guard let truth = truths[value.text.lowercased()] else {
            throw value.refusal("is neither true nor false", remedy: "write `reviewed=true`")
        }
        return truth
    }
}
