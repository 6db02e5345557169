/// The words that stand for tick boxes in a page's text.
package enum TickMark {
    package static let empty = "☐"
    package static let ticked = "☒"
}
