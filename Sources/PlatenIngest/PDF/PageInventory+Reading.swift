import PlatenModel
import PlatenPDF

/// Decides from what a page draws whether it must be read, and how.
extension PageInventory {
    /// Letters drawn as outlines take at least this many paths; rules and frames take fewer.
    private static let pathsOfOutlinedText = 400
    /// Less than this share of a page is a logo or an illustration.
    private static let smallestScan = 0.25
    /// A stamp, a Bates number or a scanner's footer covers less of a scan than this.
    private static let largestStamp = 0.03
    /// Among outlines, a third of that is enough for text to be the page's substance.
    private static let leastTextAmongOutlines = largestStamp / 3
    /// An image of which a clip leaves this share is shown whole, but for rounding.
    private static let unclippedShare = 0.99
    /// The resolution that OCR is made for, which serves where no scan on the page has one of its own.
    private static let defaultDPI = 300.0
    /// Text and paths beside a coarse picture need this resolution to be read.
    private static let leastDPIForVectors = 200.0

    /// The page's one image, where decoding it shows all that rendering would.
    var soleImage: Image? {
        guard isOnlyPictures, images.count == 1, let image = images.first, share(of: image) >= Self.smallestScan,
            let shown = image.bounds.intersection(frame.box)
        else { return nil }
        let unclippedArea = (image.clip ?? shown).intersection(shown)?.area ?? 0
        return unclippedArea >= Self.unclippedShare * shown.area ? image : nil
    }

    /// Whether `text`, on a page of `size`, is the page's substance and no mere stamp on something unread.
    func isMostly(_ text: [Line], on size: PixelSize) -> Bool {
        let share = Double(text.words.reduce(0) { $0 + $1.box.area }) / Double(size.area)
        if imageShare >= Self.smallestScan { return share >= Self.largestStamp * imageShare }
        return !text.isEmpty && (paintCount < Self.pathsOfOutlinedText || share >= Self.leastTextAmongOutlines)
    }

    /// Whether the page is searchable as it is.
    func needsNoReading(text: [Line], on size: PixelSize, policy: ExistingTextPolicy) -> Bool {
        switch policy {
        case .keep: isEmpty || (hasHiddenText && !text.isEmpty) || isMostly(text, on: size)
        case .redo: !hasHiddenText && (isEmpty || imageShare < Self.smallestScan && isMostly(text, on: size))
        case .force: isEmpty && !hasHiddenText
        }
    }

    /// The resolution of the images that cover most of the page, so that no small logo decides it.
    func dpi(withinMegapixels megapixels: Double) -> Double {
        let largestShare = images.map(share).max() ?? 0
        let density = images.filter { share(of: $0) >= largestShare / 2 }.compactMap(\.density).max()
        let native = density.map { $0 * PageFrame.pointsPerInch / frame.unit } ?? Self.defaultDPI
        let scanned = imageShare >= Self.smallestScan ? native : Self.defaultDPI
        let wanted = isOnlyPictures ? scanned : max(scanned, Self.leastDPIForVectors)
        // At 1000 dpi, a square inch is one megapixel.
        let squareInches = frame.pixelSize(dpi: 1000).megapixels
        let finestAllowed = (megapixels / squareInches).squareRoot() * 1000
        return min(wanted, finestAllowed)
    }
}
