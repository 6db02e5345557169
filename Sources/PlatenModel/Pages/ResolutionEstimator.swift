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

    static func dpi(claimed: Double?, size: PixelSize, letterHeight: Double?) -> Double {
        let byText = letterHeight.map { $0 / letterInches }
        if let claimed, isCredible(claimed, size: size, byText: byText) { return claimed }
        let (short, long) = (Double(size.shorterSide), Double(size.longerSide))
        if let paper = papers.first(where: { abs(long / short * $0.short / $0.long - 1) < 0.025 }),
            ratio(long / paper.long, byText ?? long / paper.long) < 1.6, long >= 500
        {
            return (long / paper.long).rounded()
        }
        let guess = byText ?? short / papers[0].short
        let nearest = usual.min { ratio($0, guess) < ratio($1, guess) } ?? guess
        return max(nearest, (long / longestInches).rounded(.up))
    }

    private static func isCredible(_ dpi: Double, size: PixelSize, byText: Double?) -> Bool {
        let inches = Double(size.longerSide) / dpi
        if defaults.contains(dpi) { return inches <= 17 && ratio(dpi, byText ?? dpi) < 1.5 }
        return dpi >= 50 && (1...longestInches).contains(inches) && (byText ?? dpi) > dpi / 3.5
            && (inches <= 17 || (byText ?? dpi) < dpi * 2.5)
    }

    private static func ratio(_ first: Double, _ second: Double) -> Double { max(first / second, second / first) }
}
