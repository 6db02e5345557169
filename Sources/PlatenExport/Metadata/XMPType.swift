/// The type of a value, as a schema of XMP gives it.
indirect enum XMPType: Sendable {
    case text, integer, real, rational, boolean, date, locale, mediaType, coordinate
    /// The same text in several languages.
    case languages
    case list(XMPValue.ListKind, of: XMPType)
    case structure(XMPSchema, [String: XMPType])

    /// The value in the form that this type demands, or nil where it is of another kind. Of a structure, the fields that
    /// the type lacks are left out.
    func fitting(_ value: XMPValue) -> XMPValue? {
        // This is how RDF writes a value that has qualifiers.
        let value = value[XMPName(.rdf, "value")] ?? value
        switch self {
        case .languages:
            return Self.alternatives(value.items)
        case .list(let kind, let type):
            let items = value.items.compactMap(type.fitting)
            return items.isEmpty ? nil : .list(kind, items)
        case .structure(let schema, let types):
            let fields = types.compactMap { name, type in
                value[XMPName(schema, name)].flatMap(type.fitting).map { (XMPName(schema, name), $0) }
            }
            return fields.isEmpty ? nil : .structure(Dictionary(uniqueKeysWithValues: fields))
        default:
            return value.plainText.flatMap(spelling).map { .text($0) }
        }
    }

    private static func alternatives(_ items: [XMPValue]) -> XMPValue? {
        var seen: Set<String> = []
        let texts = items.compactMap { item -> XMPValue? in
            let language = item.language.flatMap(XMPType.locale.spelling) ?? XMPValue.defaultLanguage
            guard let text = item.plainText, seen.insert(language.lowercased()).inserted else { return nil }
            return .text(text, language: language)
        }
        return texts.isEmpty ? nil : .list(.alternatives, texts)
    }

    private func spelling(of text: String) -> String? {
        guard self.isSpelled(text) else { return nil }
        if case .boolean = self { return text.lowercased() == "true" ? "True" : "False" }
        return text
    }

    private func isSpelled(_ text: String) -> Bool {
        func matches(_ pattern: some RegexComponent) -> Bool { text.wholeMatch(of: pattern) != nil }
        return switch self {
        case .integer: matches(/[+-]?[0-9]+/)
        case .real: matches(/[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)/)
        case .rational: matches(/[0-9]+\/[1-9][0-9]*/)
        case .boolean: ["true", "false"].contains(text.lowercased())
        case .date:
            matches(
                #/
                [0-9]{4} (-(0[1-9]|1[0-2]) (-(0[1-9]|[12][0-9]|3[01])
                (T([01][0-9]|2[0-3]):[0-5][0-9] (:[0-5][0-9](\.[0-9]+)?)? (Z|[+-]([01][0-9]|2[0-3]):[0-5][0-9])?)?)?)?
                /#)
        case .locale: text.isLanguageTag
        case .mediaType: matches(/[-+._a-zA-Z0-9]+\/[-+._a-zA-Z0-9]+/)
        case .coordinate: matches(/[0-9]{2},[0-9]{2}[,.][0-9]{2}[NSEW]/)
        default: true
        }
    }
}
