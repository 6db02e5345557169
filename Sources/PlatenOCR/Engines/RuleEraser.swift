import PlatenInterop
import PlatenModel

/// Erases the long straight lines of a page that is straight.
struct RuleEraser {
    private let gray: Pix
    private let binary: Pix
    private let letter: Int

    /// The shortest rules, in letter heights. Letters join along a line, but not across lines.
    private static let (shortestAcross, shortestDown) = (7, 4)

    init(_ gray: Pix, letterHeight: Double?) throws {
        self.gray = gray
        binary = try gray.binarized(below: 160)
        letter = Int(nearest: letterHeight ?? 22).clamped(to: 8...200)
    }

    func erased() throws -> Pix {
        let across = try binary.opened(width: letter * Self.shortestAcross, height: 1)
        let down = try binary.opened(width: 1, height: letter * Self.shortestDown)
        let rules = try across.combined(with: down, as: .union).thickened()
        // A bar with light letters on it is no rule, and a stroke that goes on beyond a rule belongs to a letter.
        let bars = try binary.opened(width: letter / 2, height: letter / 2).closed(width: 4 * letter, height: letter)
        let strokes = try binary.combined(with: rules, as: .subtraction).closed(width: 1, height: letter / 2)
        rules.combine(bars, as: .subtraction)
        rules.combine(strokes, as: .subtraction)
        return try gray.whitened(under: rules)
    }
}
