import PlatenImaging
import PlatenModel

/// What is wrong with a scan, in words that say what to change. Each follows "page 2".
enum ScanQuality {
    /// A scan that reads this well is good enough, whatever it looks like.
    private static let soundConfidence = 0.95
    /// In the scan's pixels. Ten-point print has this at about 110 dpi.
    private static let leastLetterHeight = 8.5
    /// The edges of sharp print are narrower than this share of a letter's height.
    private static let widestEdge = 0.2
    /// With fewer marks, their height says nothing about the scan.
    private static let leastLetters = 10
    /// Fewer words at the edge may be specks of the scanner's border.
    private static let leastCutWords = 3
    /// About this many letters have their edges measured, which is enough for a median.
    private static let sampledLetters = 100
    /// In pixels. The paper around a letter that is measured with it, so that the whole edge is seen.
    private static let letterMargin = 2

    /// - Parameter words: In the scan's pixels.
    static func warnings(for page: EnhancedPage, scan: PixelSize, words: [Word]) -> [String] {
        var warnings: [String] = []
        let readsBadly = page.glyphs.boxes.count >= leastLetters && words.meanConfidence < soundConfidence
        if readsBadly, let letterHeight = page.glyphs.letterHeight {
            if letterHeight / page.scale < leastLetterHeight {
                warnings.append("is too coarse to read well; scan it at 300 dpi, or photograph it from closer")
            } else if edgeWidth(of: page) > widestEdge * letterHeight {
                warnings.append("is blurred; lay it flat on the glass, or hold the camera still and let it focus")
            }
        }
        let cut = words.map(\.box).count {
            $0.left <= 1 || $0.top <= 1 || $0.right >= scan.width - 1 || $0.bottom >= scan.height - 1
        }
        if cut >= leastCutWords { warnings.append("has text that is cut off at its edge; scan a larger area") }
        return warnings
    }

    /// How many pixels it takes a typical letter's sharpest edge to go from paper to ink.
    private static func edgeWidth(of page: EnhancedPage) -> Double {
        let boxes = page.glyphs.boxes
        let widths = stride(from: 0, to: boxes.count, by: boxes.count / sampledLetters + 1).map { index in
            let letter = page.image.cropped(to: boxes[index].expanded(x: letterMargin, y: letterMargin))
            let levels = letter.bytes.map(Int.init)
            let steepest = zip(levels, levels.dropFirst(letter.size.width)).map { abs($0 - $1) }.max() ?? 0
            let contrast = (levels.max() ?? 0) - (levels.min() ?? 0)
            return Double(contrast) / Double(max(1, steepest))
        }
        return widths.quantile(0.5) ?? 0
    }
}
