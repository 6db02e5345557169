import PlatenInterop
import PlatenModel
import PlatenStore

/// A document of the report.
struct ReportEntry: Sendable {
    let listing: CatalogueEntry
    /// Names its files in the report. It changes whenever they must.
    let key: String

    /// Shorter words are on nearly every page, and would only swell the index.
    private static let shortestWord = 3
    /// In hexadecimal digits: 64 bits tell the documents of a folder apart.
    static let keyLength = 16

    init(_ listing: CatalogueEntry) throws {
        self.listing = listing
        let identity =
            try Array("\(listing.resultID) \(listing.number) ".utf8) + listing.name.bytes + JSON.encode(listing.summary)
        key = String(SHA256.of(identity).prefix(Self.keyLength))
    }

    var scriptName: FilePath { FilePath("\(key).js") }

    func pictureName(ofPage number: Int) -> FilePath { FilePath("\(key)-\(number).jpg") }

    /// What it can be found by: its facts first, and then its text.
    var words: [String] {
        let summary = listing.summary
        let facts =
            ["\(listing.name)", summary.title ?? ""] + summary.tags
            + summary.fields.sorted { $0.key < $1.key }.map(\.value.value)
        let text = SearchQuery.searchable(listing.text).terms.filter { $0.utf8.count >= Self.shortestWord }
        return (facts.joined(separator: " ").terms + text).uniqued
    }
}
