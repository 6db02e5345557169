/// What a telephone number looks like.
enum PhoneNumber {
    /// A local number has seven digits, and E.164 allows fifteen.
    static let digitCounts = 7...15

    /// The digits of a number, with the plus sign if it is international.
    static func normalized(_ text: String) -> String {
        (text.contains("+") ? "+" : "") + text.filter(\.isNumber)
    }
}
