package import PlatenModel

/// What is on a PDF page, as far as it decides how the page is read.
package struct PageInventory: Sendable {
    package struct Image: Sendable {
        /// Nil for an inline image.
        package let size: PixelSize?
        /// From the image's unit square to user space.
        package let placement: Transform
        package let clip: Rectangle?

        package init(size: PixelSize?, state: ContentInterpreter.State) {
            self.size = size
            self.placement = state.transform
            self.clip = state.clip
        }

        package var bounds: Rectangle { placement.apply(to: .unit) }

        /// Pixels in one unit of user space, along the finer side.
        package var density: Double? {
            guard let size, placement.determinant != 0 else { return nil }
            return max(
                Double(size.width) / (placement.a * placement.a + placement.b * placement.b).squareRoot(),
                Double(size.height) / (placement.c * placement.c + placement.d * placement.d).squareRoot())
        }
    }

    package let frame: PageFrame
    package var images: [Image] = []
    package var paintCount = 0
    package var hasVisibleText = false
    /// Invisible text, or text under a picture of the whole page: an earlier OCR.
    package var hasHiddenText = false
    package var hasFormFields = false

    package init(frame: PageFrame) {
        self.frame = frame
    }

    /// Letters drawn as outlines take at least this many paths; rules and frames take fewer.
    private static let pathsOfOutlinedText = 400
    /// Less than this share of a page is a logo or an illustration.
    private static let smallestScan = 0.25
    /// A stamp, a Bates number or a scanner's footer covers less of a scan than this.
    private static let largestStamp = 0.03

    package func share(of image: Image) -> Double {
        (image.bounds.intersection(frame.box)?.area ?? 0) / frame.box.area
    }

    package var imageShare: Double { min(1, images.reduce(0) { $0 + share(of: $1) }) }
    package var isEmpty: Bool { images.isEmpty && paintCount == 0 && !hasVisibleText }
    /// Whether pictures are all there is to see.
    package var isOnlyPictures: Bool { !images.isEmpty && paintCount == 0 && !hasVisibleText }

    /// The page's one image, where decoding it shows all that rendering would.
    package var soleImage: Image? {
        guard isOnlyPictures, images.count == 1, let image = images.first, share(of: image) >= Self.smallestScan,
            let shown = image.bounds.intersection(frame.box)
        else { return nil }
        return ((image.clip ?? shown).intersection(shown)?.area ?? 0) >= 0.99 * shown.area ? image : nil
    }

    /// Whether `text`, on a page of `size`, is the page's substance and no mere stamp on something unread.
    package func isMostly(_ text: [Line], on size: PixelSize) -> Bool {
        let share = Double(text.words.reduce(0) { $0 + $1.box.area }) / Double(size.area)
        if imageShare >= Self.smallestScan { return share >= Self.largestStamp * imageShare }
        return !text.isEmpty && (paintCount < Self.pathsOfOutlinedText || share >= Self.largestStamp / 3)
    }

    /// Whether the page is searchable as it is.
    package func needsNoReading(text: [Line], on size: PixelSize, policy: ExistingTextPolicy) -> Bool {
        switch policy {
        case .keep: isEmpty || (hasHiddenText && !text.isEmpty) || isMostly(text, on: size)
        case .redo: !hasHiddenText && (isEmpty || imageShare < Self.smallestScan && isMostly(text, on: size))
        case .force: isEmpty && !hasHiddenText
        }
    }

    /// The resolution of the images that cover most of the page, so that no small logo decides it.
    package func dpi(withinMegapixels megapixels: Double) -> Double {
        let usual = 300.0
        let large = images.filter { share(of: $0) >= (images.map(share).max() ?? 0) / 2 }.compactMap(\.density).max()
        let native = large.map { $0 * PageFrame.pointsPerInch / frame.unit }
        let wanted = imageShare >= Self.smallestScan ? native ?? usual : usual
        let squareInches = frame.pixelSize(dpi: 1000).megapixels
        return min(isOnlyPictures ? wanted : max(wanted, 200), (megapixels / squareInches).squareRoot() * 1000)
    }
}
