package import PlatenModel

/// The ink of a straight page, told apart into letters, rules and dark panels.
package struct PageInk: Sendable {
    /// Letters, pieces of letters and specks. Letters that touch are cut apart at even steps.
    package private(set) var marks: [Box] = []
    /// The same ink with nothing joined or cut, which would presume that it runs along the page.
    package private(set) var pieces: [ConnectedComponents.Component] = []
    /// Long straight lines, across and down.
    package private(set) var rules: [Box] = []
    /// Wide ink that is as high as a letter. In a script of joined letters it is a word, although its baseline has been
    /// taken for a rule, and left out of the marks.
    package private(set) var joinedWords: [Box] = []
    /// Dark areas, which may hold light text.
    package private(set) var panels: [Box] = []
    package let tickBoxes: [TickBox]
    /// The height of a usual letter, in pixels.
    package let letterHeight: Int

    /// In pixels. Letters of this height read best, and it is assumed where a page has too few to measure.
    package static let usualLetterHeight = 22.0
    /// In pixels. A height outside this range was measured on something other than letters.
    private static let plausibleLetterHeights = 6...400
    /// In letter heights. A larger component may be, or may touch, a rule or a panel.
    private static let widestLetter = 3
    private static let tallestLetter = Ratio(5, 2)
    /// In letter heights.
    private static let widestJoinedWord = 16
    private static let lowestJoinedWord = Ratio(2, 5)

    package init(_ gray: Raster, letterHeight measured: Double?, strokes: Strokes = .solid) {
        let letterHeight = Int(nearest: measured ?? Self.usualLetterHeight).clamped(to: Self.plausibleLetterHeights)
        self.letterHeight = letterHeight
        let components = ConnectedComponents(InkRuns(adaptingTo: gray, strokes: strokes))
        tickBoxes = components.all.compactMap { TickBox($0, in: gray, letterHeight: letterHeight) }

        let isLarge = components.boxes.map {
            $0.width > Self.widestLetter * letterHeight || $0.height > Self.tallestLetter * letterHeight
        }
        let isDot = DotScreen.dots(among: components.all, on: gray.size)
        let smallMarks = components.letterBoxes { !isLarge[$0] && !isDot[$0] }
        marks = FragmentJoiner(letterHeight: letterHeight).join(smallMarks)
        pieces = components.all.indices.filter { !isLarge[$0] && !isDot[$0] }.map { components.all[$0] }
        guard isLarge.contains(true) else { return }

        let largeInk = components.ink { _, component in isLarge[component] }
        let ruleFinder = RuleFinder(components, isLarge: isLarge, letterHeight: letterHeight)
        let unruled = ConnectedComponents(largeInk.subtracting(ruleFinder.ink))
        marks += unruled.letterBoxes { _ in true }
        pieces += unruled.all
        // Their stems have been taken for rules.
        pieces += components.all.filter { $0.box.height > RuleFinder.tallestLetter * letterHeight }
        rules = ruleFinder.rules
        joinedWords = components.boxes.filter { box in
            box.width > Self.widestLetter * letterHeight && box.width <= Self.widestJoinedWord * letterHeight
                && box.height > Self.lowestJoinedWord * letterHeight && box.height < Self.tallestLetter * letterHeight
        }
        panels = PanelFinder.panels(in: largeInk, size: gray.size, letterHeight: letterHeight)
    }
}
