/// Reads with one engine, and hands a page that it reads badly to another.
package final class FallbackEngine: TextEngine {
    private let first: any TextEngine
    private let makeSecond: () throws -> any TextEngine
    private var second: (any TextEngine)?

    /// With fewer marks than this, a page that yields little may simply have little on it.
    private static let leastMarks = 150
    /// A page is read badly if fewer than this many characters for each mark in a line are read with confidence.
    private static let leastYield = 0.2
    /// The second engine's confidence is not on the same scale, so it must be clearly ahead.
    private static let margin = 1.3

    /// - Parameter second: Called once at most, and only when it is needed.
    package init(_ first: any TextEngine, otherwise second: @escaping () throws -> any TextEngine) {
        self.first = first
        makeSecond = second
    }

    package func read(line image: Raster) throws -> [Word] { try first.read(line: image) }

    package func draft(_ page: PreparedPage, expecting strategy: Strategy?) throws -> Draft {
        let draft = try first.draft(page, expecting: strategy)
        guard strategy != .fast, Self.isPoor(draft, for: page.glyphs) else { return draft }
        let engine = try second ?? makeSecond()
        second = engine
        let other = try engine.draft(page, expecting: strategy)
        return other.lines.merit > max(0, draft.lines.merit) * Self.margin ? other : draft
    }

    private static func isPoor(_ draft: Draft, for glyphs: Glyphs) -> Bool {
        let sure = Double(draft.lines.words.reduce(0) { $0 + ($1.confidence > 0.6 ? $1.text.unicodeScalars.count : 0) })
        guard sure < leastYield * Double(glyphs.boxes.count) else { return false }
        let marks = glyphs.runs.filter { $0.count >= 8 }.joined().count
        return marks >= leastMarks && sure < leastYield * Double(marks)
    }
}
