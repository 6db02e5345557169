import PlatenImaging
import PlatenModel

/// Where the two pages of an open book meet, going by its text.
struct Spine {
    /// The columns between the text of one page and that of the other.
    let space: ClosedRange<Double>
    /// The middle of that space. Beside an empty page it is the middle of the picture.
    let middle: Double

    /// The shares of the width between which the spine may lie. A space farther out is a page's own gutter.
    private static let centralShares = 0.36...0.64
    /// In steps of half a letter's height. A narrower space is one between words.
    private static let narrowestSpace = 4.0
    /// A column is free if it has no more than this share of the usual letters. A heading may cross the spine.
    private static let mostLettersInFreeColumn = Ratio(1, 12)
    /// A space with this share of the width is an empty page, and its middle is not the spine.
    private static let emptyPageShare = 0.25

    /// The widest space between straight letters near the middle. Nil if text runs through all of it.
    init?(between glyphs: Glyphs, width: Int) {
        let width = Double(width)
        let step = max(1, (glyphs.letterHeight ?? 1) / 2)
        var profile = [Int](repeating: 0, count: Int(width / step) + 1)
        for box in glyphs.textRuns.joined() where (0..<width).contains(box.center.x) {
            profile[Int(box.center.x / step)] += 1
        }
        let usual = profile.filter { $0 > 0 }.quantile(0.5) ?? 0
        let central = Self.centralShares.lowerBound * width...Self.centralShares.upperBound * width
        let spaces = profile.indices.split { profile[$0] > Self.mostLettersInFreeColumn * usual }
            .map { Double($0.lowerBound) * step...Double($0.upperBound) * step }
            .filter { $0.overlaps(central) && $0.length >= Self.narrowestSpace * step }
        guard let widest = spaces.max(by: { $0.clamped(to: central).length < $1.clamped(to: central).length }) else {
            return nil
        }
        space = widest
        if widest.length >= Self.emptyPageShare * width {
            middle = (width / 2).clamped(to: widest.lowerBound + step...widest.upperBound - step)
        } else {
            middle = (widest.lowerBound + widest.upperBound) / 2
        }
    }
}

extension ClosedRange<Double> {
    fileprivate var length: Double { upperBound - lowerBound }
}
