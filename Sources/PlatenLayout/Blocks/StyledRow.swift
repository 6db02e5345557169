import PlatenModel

/// A printed row with what is known of its look.
struct StyledRow {
    let row: PrintedRow
    let text: String
    /// Whether all of it is bold.
    var isBold = false
    /// Whether its type is clearly larger than the body text's.
    var isLarge = false
    /// Whether a bullet stands before it that is no word.
    var hasBullet = false
    /// Whether a rule parts it from the row above.
    var isUnderRule = false

    init(_ row: PrintedRow) {
        self.row = row
        text = row.text
    }

    var box: Box { row.box }
    var em: Em { row.em }

    /// What it starts with, if that may start an item of a list.
    var marker: ListMarker? {
        guard !hasBullet else { return .bullet }
        let words = row.words
        return words.count > 1 ? ListMarker(words[0].text) : nil
    }
}
