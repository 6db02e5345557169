/// The words of one language that tell where a document starts, goes on and ends.
struct MailWords: Sendable {
    /// What stands before a page's number.
    let page: Phrases
    /// What stands between a page's number and the number of pages.
    let outOf: Phrases
    /// How a letter's greeting starts.
    let salutation: Phrases
    /// How the line above a signature starts.
    let closing: Phrases
    /// What a document calls itself at its top.
    let kind: Phrases
    /// What says that a text goes on overleaf, or has come from the page before.
    let continued: Phrases
    /// Headings of the sheets that come with a document and never alone: its terms and its payment slip.
    let enclosure: Phrases
    /// Headings of what is attached to a document, and might have come by itself.
    let annex: Phrases
    /// Words that terms of business have, and other prose seldom has several of.
    let legal: Phrases
    /// Labels of the amount at which a bill ends.
    let total: Phrases

    static let combined = MailWords(
        page: union(\.page), outOf: union(\.outOf), salutation: union(\.salutation), closing: union(\.closing),
        kind: union(\.kind), continued: union(\.continued), enclosure: union(\.enclosure), annex: union(\.annex),
        legal: union(\.legal),
        total: union(\.total))

    private static func union(_ phrases: (MailWords) -> Phrases) -> Phrases { Phrases(joining: languages.map(phrases)) }
}
