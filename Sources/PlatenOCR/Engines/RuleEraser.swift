import PlatenImaging
import PlatenInterop
import PlatenModel

/// Erases the long straight lines of a page that is straight.
struct RuleEraser {
    private let gray: Pix
    private let binary: Pix
    private let letterHeight: Int

    /// The shortest rules, in letter heights. Letters join along a line, but not across lines.
    private static let shortestAcross = 7
    private static let shortestDown = 4
    /// Lighter than mid-gray, since a rule is a thin line.
    private static let inkThreshold = 160
    /// In pixels. A height outside this range was measured on something other than letters.
    private static let plausibleLetterHeights = 8...200
    /// In letter heights. A bar is closed over this much, which takes in the light words on it.
    private static let widestGapInBar = 4

    init(_ gray: Pix, letterHeight measured: Double?) throws {
        self.gray = gray
        binary = try gray.binarized(below: Self.inkThreshold)
        letterHeight = Int(nearest: measured ?? PageInk.usualLetterHeight).clamped(to: Self.plausibleLetterHeights)
    }

    func erased() throws -> Pix {
        let across = try binary.opened(width: letterHeight * Self.shortestAcross, height: 1)
        let down = try binary.opened(width: 1, height: letterHeight * Self.shortestDown)
        let rules = try across.combined(with: down, as: .union).thickened()
        // A bar with light letters on it is no rule, and a stroke that goes on beyond a rule belongs to a letter.
        let solid = try binary.opened(width: letterHeight / 2, height: letterHeight / 2)
        let bars = try solid.closed(width: Self.widestGapInBar * letterHeight, height: letterHeight)
        let strokes = try binary.combined(with: rules, as: .subtraction).closed(width: 1, height: letterHeight / 2)
        rules.combine(bars, as: .subtraction)
        rules.combine(strokes, as: .subtraction)
        return try gray.whitened(under: rules)
    }
}
