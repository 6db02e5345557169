/// Settles a scan's resolution, since its tag is often absent or a program's default.
enum ResolutionEstimator {
    /// The median letter of 10- to 11-point print is about this high.
    private static let letterInches = 0.075
    private static let usual: [Double] = [72, 100, 150, 200, 240, 300, 400, 600, 1200]
    private static let defaults: Set<Double> = [72, 96]
    /// Letter and A4.
    private static let papers: [(short: Double, long: Double)] = [(8.5, 11), (8.268, 11.693)]
    /// PDF/A allows no page over 200 inches.
    private static let longestInches = 200.0
    /// The length of tabloid paper. Few documents are longer.
    private static let longestUsualInches = 17.0
    /// A scan has a paper's shape if the ratios of their sides differ by less than this share.
    private static let shapeTolerance = 0.025
    /// A smaller image with a paper's shape is a thumbnail or a cut-out.
    private static let fewestPixelsOfPaper = 500.0
    /// No scanner goes lower.
    private static let lowestDPI = 50.0
    /// By these factors, the print may be larger or smaller than usual before it speaks against a paper's size, and
    /// against a tag that is some program's default.
    private static let printToleranceForPaper = 1.6
    private static let printToleranceForDefault = 1.5
    /// A tag that would make the print smaller than usual by more than this factor is wrong: nobody prints so.
    private static let smallestPrint = 3.5
    /// On a page of more than the usual length, so is one that would make it larger by more than this.
    private static let largestPrint = 2.5

    static func dpi(claimed: Double?, size: PixelSize, letterHeight: Double?) -> Double {
        let byText = letterHeight.map { $0 / letterInches }
        if let claimed, isCredible(claimed, size: size, byText: byText) { return claimed }
        let short = Double(size.shorterSide)
        let long = Double(size.longerSide)
        if let paper = papers.first(where: { abs(long / short * $0.short / $0.long - 1) < shapeTolerance }) {
            let byPaper = long / paper.long
            let fitsPrint = ratio(byPaper, byText ?? byPaper) < printToleranceForPaper
            if fitsPrint, long >= fewestPixelsOfPaper { return byPaper.rounded() }
        }
        let guess = byText ?? short / papers[0].short
        let nearest = usual.min { ratio($0, guess) < ratio($1, guess) } ?? guess
        return max(nearest, (long / longestInches).rounded(.up))
    }

    private static func isCredible(_ dpi: Double, size: PixelSize, byText: Double?) -> Bool {
        let inches = Double(size.longerSide) / dpi
        let hasUsualLength = inches <= longestUsualInches
        let byText = byText ?? dpi
        if defaults.contains(dpi) { return hasUsualLength && ratio(dpi, byText) < printToleranceForDefault }
        guard dpi >= lowestDPI, (1...longestInches).contains(inches) else { return false }
        return byText > dpi / smallestPrint && (hasUsualLength || byText < dpi * largestPrint)
    }

    private static func ratio(_ first: Double, _ second: Double) -> Double { max(first / second, second / first) }
}
