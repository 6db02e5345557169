import PlatenImaging
import PlatenModel

/// Tells an empty side of a sheet from one with anything on it that somebody put there.
struct BlankPageDetector {
    private let size: PixelSize
    private let pixelsInMillimetre: Double

    /// What is lighter than this share of the paper's level is show-through, a fold or a shadow.
    private static let inkLevel = 0.72
    /// In millimetres: the largest speck, the margin in which the scanner's own edges show, and punched holes.
    private static let (largestSpeck, margin, holes, holeMargin) = (2.4, 3.0, 3.5...9.0, 26.0)
    /// In square millimetres, less ink than a pair of initials has.
    private static let leastInk = 3.0

    init(size: PixelSize, dpi: Double) {
        self.size = size
        pixelsInMillimetre = dpi / 25.4
    }

    /// - Parameter words: What has been read on it, in the scan's pixels.
    func isBlank(_ scan: Raster, words: [Word]) -> Bool {
        guard !words.contains(where: isConvincing) else { return false }
        let gray = scan.gray
        let paper = Histogram(gray)[rank: 0.5]
        guard paper >= 100 else { return false }
        let ink = InkRuns(gray, below: Int(Double(paper) * Self.inkLevel))
        let marks = ConnectedComponents(ink, bridging: Int(0.3 * pixelsInMillimetre).clamped(to: 1...8)).all.filter {
            !isNoise($0)
        }
        return Double(marks.reduce(0) { $0 + $1.area }) < Self.leastInk * pixelsInMillimetre * pixelsInMillimetre
    }

    private func isConvincing(_ word: Word) -> Bool {
        let characters = word.text.count { $0.isLetter || $0.isNumber }
        return characters >= 3
            ? word.confidence >= 0.8
            : characters > 0 && word.confidence >= 0.95 && distanceToEdge(word.box) > Self.margin && !isHole(word.box)
                && Double(word.box.height) > 1.6 * pixelsInMillimetre
    }

    private func isNoise(_ patch: ConnectedComponents.Component) -> Bool {
        let box = patch.box
        let (long, short) = (Double(max(box.width, box.height)), Double(min(box.width, box.height)))
        let thickness = Double(patch.area) / long / pixelsInMillimetre
        // A border may run round the whole sheet, and a speck on the glass draws a line down all of it.
        let isBorder =
            distanceToEdge(box) < Self.margin && (patch.fill < 0.25 || short < 15 * pixelsInMillimetre)
            && (long > Double(size.shorterSide) / 3 || long < 15 * pixelsInMillimetre)
        let isStreak = long > 0.8 * Double(size.shorterSide) && thickness < 0.5 && short < long / 40
        return long < Self.largestSpeck * pixelsInMillimetre || isBorder || isStreak
            || (isHole(box) && (patch.fill > 0.65 || thickness < 1))
    }

    private func isHole(_ box: Box) -> Bool {
        [box.width, box.height].allSatisfy { Self.holes.contains(Double($0) / pixelsInMillimetre) }
            && 4 * abs(box.width - box.height) <= box.width && distanceToEdge(box) < Self.holeMargin
    }

    /// In millimetres.
    private func distanceToEdge(_ box: Box) -> Double {
        Double(min(box.left, box.top, size.width - box.right, size.height - box.bottom)) / pixelsInMillimetre
    }
}
