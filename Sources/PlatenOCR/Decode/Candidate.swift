/// One way of reading a stretch of a line.
struct Candidate {
    struct Token {
        let text: String
        /// Where the network saw its first and its last character: in steps at first, and then on the page.
        var span: ClosedRange<Double>
    }

    var tokens: [Token]
    var probability: Double

    var text: String { tokens.map(\.text).joined(separator: " ") }
}
