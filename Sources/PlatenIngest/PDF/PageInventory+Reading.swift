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
    /// Words that are higher than this share of a page's shorter side are a watermark or a title, and no body text.
    private static let highestBodyText = 0.1
    /// Pictures with this share of a page are a scan or a background, whatever is written over them.
    private static let wholePageShare = 0.8
    /// In square points. A legible word or two take up this much, and an icon or a bullet less.
    private static let smallestPictureOfText = 600.0
    /// In pixels. An image that is narrower is a rule or a gradient.
    private static let narrowestPictureOfText = 8
    /// Fewer shapes like letters are icons.
    private static let leastOutlinedLetters = 3
    /// An image of which a clip leaves this share is shown whole, but for rounding.
    private static let unclippedShare = 0.99
    /// The resolution that OCR is made for, which serves where no scan on the page has one of its own.
    private static let defaultDPI = 300.0
    /// Text and paths beside a coarse picture need this resolution to be read.
    private static let leastDPIForVectors = 200.0

    var hasTextOrPaths: Bool { hasVisibleText || paintCount > 0 }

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
        guard imageShare >= Self.smallestScan || paintCount >= Self.pathsOfOutlinedText else { return !text.isEmpty }
        let body = text.words.filter {
            Double($0.box.size.shorterSide) <= Self.highestBodyText * Double(size.shorterSide)
        }
        let share = Double(body.reduce(0) { $0 + $1.box.area }) / Double(size.area)
        return share >= (imageShare >= Self.smallestScan ? Self.largestStamp * imageShare : Self.leastTextAmongOutlines)
    }

    /// Whether the page is a scan with sound text over it, which is only in the way of a reading.
    func isScan(under text: [Line], on size: PixelSize) -> Bool {
        guard hasVisibleText, imageShare >= Self.smallestScan, !text.isEmpty, !isInDoubt(text) else { return false }
        return imageShare >= Self.wholePageShare || !isMostly(text, on: size)
    }

    /// Whether the page is searchable as it is.
    ///
    /// - Parameter earlier: The pages just before it.
    func needsNoReading(text: [Line], on size: PixelSize, after earlier: [PageInventory], policy: ExistingTextPolicy)
        -> Bool
    {
        guard !needsReadingWhateverItsText(policy: policy) else { return false }
        return switch policy {
        case .auto, .redo, .force:
            isEmpty || isMostly(text, on: size) && !isInDoubt(text) && !mayShowOtherText(after: earlier)
        case .keep: isEmpty || (hasHiddenText && !text.isEmpty) || isMostly(text, on: size)
        }
    }

    func needsReadingWhateverItsText(policy: ExistingTextPolicy) -> Bool {
        let isScan = imageShare >= Self.smallestScan
        return switch policy {
        case .auto: hasHiddenText && isScan
        case .keep: false
        case .redo: hasHiddenText || isScan
        case .force: hasHiddenText || !isEmpty
        }
    }

    private func isInDoubt(_ text: [Line]) -> Bool {
        hasMutedText || !unmappedText.isEmpty || text.contains(where: \.isDoubtful)
    }

    /// Whether pictures or curves may hold words. A letterhead or a background counts only on its first page.
    private func mayShowOtherText(after earlier: [PageInventory]) -> Bool {
        let pictures = images.filter { image in
            (image.size?.shorterSide ?? .max) >= Self.narrowestPictureOfText
                && !earlier.contains { $0.hasAsStationery(image) }
        }
        let area = pictures.reduce(0) { $0 + share(of: $1) } * frame.box.area * frame.unit * frame.unit
        guard area < Self.smallestPictureOfText else { return true }
        let known = Set(earlier.flatMap { $0.outlinedLetters.filter(frame.box.hasInMargin) })
        return outlinedLetters.count { !known.contains($0) } >= Self.leastOutlinedLetters
    }

    private func hasAsStationery(_ image: Image) -> Bool {
        images.contains { own in
            guard own.placement == image.placement, own.size == image.size, own.storedBytes == image.storedBytes else {
                return false
            }
            let isBackground = own.id != nil && own.id == image.id && share(of: own) >= Self.wholePageShare
            return isBackground || frame.box.hasInMargin(own.bounds)
        }
    }

    /// The resolution of the images that cover most of the page, so that no small logo decides it.
    func dpi(atLeast least: Double = 0, withinMegapixels megapixels: Double) -> Double {
        let largestShare = images.map(share).max() ?? 0
        let density = images.filter { share(of: $0) >= largestShare / 2 }.compactMap(\.density).max()
        let native = density.map { $0 * PageFrame.pointsPerInch / frame.unit } ?? Self.defaultDPI
        let scanned = imageShare >= Self.smallestScan ? native : Self.defaultDPI
        let wanted = isOnlyPictures ? scanned : max(scanned, Self.leastDPIForVectors)
        // At 1000 dpi, a square inch is one megapixel.
        let squareInches = frame.pixelSize(dpi: 1000).megapixels
        let finestAllowed = (megapixels / squareInches).squareRoot() * 1000
        return min(max(wanted, least), finestAllowed)
    }
}
