/// Which entries of the report have each word. It is under half the size of the entries' own lists of words, and a
/// browser must parse all of it before the report opens.
struct WordIndex {
    private var postings: [String: (gaps: String, last: Int)] = [:]
    private var count = 0

    /// Adds the next entry, whose words must all differ.
    mutating func add(_ words: some Sequence<String>) {
        for word in words {
            let gap = count - (postings[word]?.last ?? 0)
            postings[word, default: ("", 0)].gaps += " " + String(gap, radix: 36)
            postings[word]?.last = count
        }
        count += 1
    }

    /// Each is a word and then, in base 36, the steps from entry 0 to each entry that has it.
    var lines: [String] { postings.map { $0.key + $0.value.gaps }.sorted() }
}
