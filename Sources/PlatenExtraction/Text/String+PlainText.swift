import PlatenModel

/// Text that comes from a person, a spreadsheet or a language model, and not from a page.
extension String {
    /// The text with one space for each run of white space, and none at its ends.
    var singleSpaced: String { split(whereSeparator: \.isWhitespace).joined(separator: " ") }

    /// Whether it is an amount as platen writes one, with a point and two decimals.
    var isStandardAmount: Bool { wholeMatch(of: /-?[0-9]+\.[0-9][0-9]/) != nil }

    /// The words, for the parsers that read a line. They share one box, so no gap parts the pieces of a value.
    var wordsWithoutLayout: [Word] {
        let box = Box(left: 0, top: 0, right: 9, bottom: 9)
        return split(separator: " ").map { Word(String($0), box: box, confidence: 1) }
    }
}
