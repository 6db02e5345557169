package import PlatenModel

/// A correction, as far as it can teach.
package struct Lesson {
    /// The document before the correction, and after it.
    let before: DocumentResult
    let after: DocumentResult
    /// The fields that the correction gave a value, `tags`, and `iban` even where it was removed.
    let keys: Set<String>
    let pages: [[Row]]

    /// These have no place of their own to learn: an IBAN is found by its checksum, and a currency stands anywhere.
    private static let keysWithoutPlace: Set = ["sender", "merchant", "iban", "currency", "tags"]
    /// A long invoice has its total on one of its last pages.
    private static let pagesAtEachEnd = 3

    /// - Parameter pages: All its pages.
    package init(before: DocumentResult, after: DocumentResult, edits: [Edit], pages: [Page]) {
        self.before = before
        self.after = after
        keys = Set(
            edits.compactMap { edit in
                switch edit {
                case .field(let name, _, let values): values.count == 1 || name == "iban" ? name : nil
                case .tags: "tags"
                default: nil
                }
            })
        self.pages = Self.pageNumbers(of: pages.count).map { [Row](pages[$0 - 1]) }
    }

    /// The pages that are learned from, and that what was learned is looked for on.
    static func pageNumbers(of count: Int) -> [Int] {
        let all = Array(stride(from: 1, through: count, by: 1))
        return (all.prefix(pagesAtEachEnd) + all.suffix(pagesAtEachEnd)).uniqued
    }

    /// The name that a person has given the sender.
    var confirmedName: String? { keys.isDisjoint(with: ["sender", "merchant"]) ? nil : after.senderName }

    var fieldsWithPlace: [String] { keys.subtracting(Self.keysWithoutPlace).sorted() }
}
