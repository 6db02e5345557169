import PlatenModel

/// How a page is read.
enum TextFlow {
    /// Column by column, wherever there are columns.
    case columns
    /// Row by row, as a form is, except in long columns of prose.
    case form
    /// Row by row, as a receipt or a card is.
    case rows

    /// In ems. A till roll or a card is no wider.
    private static let widestSlip = 45.0

    /// A page with this share of its words in lines that go on with a sentence is prose, whatever it was taken for.
    private static let leastShareOfProse = 0.35
    private static let leastWordsInProseLine = 5

    /// An invoice is of a receipt's type, but is laid out as a form is.
    init(_ strategy: Strategy, fragments: [Fragment], em: Em) {
        let prose = fragments.filter {
            $0.words.count >= Self.leastWordsInProseLine && $0.words[0].text.startsInLowercase
        }
        let isProse = Double(prose.words.count) >= Self.leastShareOfProse * Double(fragments.words.count)
        if strategy == .structured, fragments.box?.width ?? 0 <= Self.widestSlip * em {
            self = .rows
        } else {
            self = isProse || ![.structured, .formOptimized].contains(strategy) ? .columns : .form
        }
    }
}
