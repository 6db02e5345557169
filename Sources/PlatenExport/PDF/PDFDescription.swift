import PlatenModel
import PlatenSystem

/// What a document's fields put into its PDF's metadata.
struct PDFDescription {
    private let title: String?
    private let subject: String?
    private let author: String?
    let keywords: [String]
    /// The name of its input, which stands in for a title where a PDF must have one.
    let stem: String
    /// The tag of its language in BCP 47.
    let language: String?

    /// Identity papers get their type and nothing else, as file managers and indexers show metadata to anyone.
    init(_ result: DocumentResult, author: String?) {
        let date = result.fields["date"]?.value
        title = result.title
        subject = date.map { "Dated \($0)" }
        self.author = author
        keywords = result.tags
        stem = FilePath(result.source.path).name.withoutSuffix.description
        language = result.language.flatMap(Language.withCode)?.tag
    }

    /// The items in the text of `/Keywords`, which has commas or semicolons between them.
    static func keywords(in text: String?) -> [String] {
        (text ?? "").split { ",;".contains($0) }.map(\.trimmed)
    }

    /// The keys of the Info dictionary, with their text.
    func entries(besideKeywords old: String?) -> [(key: String, value: String)] {
        let known = Self.keywords(in: old)
        let added = keywords.filter { !known.contains($0) }
        let kept = known.isEmpty ? [] : [old ?? ""]
        let all = added.isEmpty ? nil : (kept + added).joined(separator: ", ")
        let entries = [("/Title", title), ("/Subject", subject), ("/Author", author), ("/Keywords", all)]
        return entries.compactMap { key, value in value.map { (key, $0) } }
    }
}
