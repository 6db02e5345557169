package import PlatenCore
import PlatenSystem

/// Makes the pictures of one page: the one for the PDF, and the image files.
package struct PageImageRenderer {
    /// With the scan cut down to this page.
    private var input: InputPage
    /// Where the stored image lies, in the pixels of that scan.
    private let storedArea: Box
    private let page: Page
    private let settings: Pipeline.Export

    /// A PDF's page may be rendered at another size now than when it was read.
    package init(_ input: InputPage, page: Page, framing: Framing, settings: Pipeline.Export) throws {
        (self.input, self.page, self.settings) = (input, page, settings)
        var image = try input.scan.image.scaled(to: framing.scanSize)
        if let sheet = framing.sheet { image = try image.flattened(sheet) }
        if let region = framing.region { image = image.cropped(to: region) }
        self.input.scan.image = image
        guard framing.sheet != nil else {
            storedArea = framing.scanSize.box.offset(x: -(framing.region?.left ?? 0), y: -(framing.region?.top ?? 0))
            return
        }
        storedArea = image.size.box
        self.input.stored = try StoredImage(
            header: ImageHeader(width: image.size.width, height: image.size.height), raster: image, isLossy: true)
    }

    /// Whether the page must be decoded in colour for these settings.
    package static func needsColor(for settings: Pipeline.Export) -> Bool {
        settings.images != .original || settings.formats.contains(where: \.isImage)
    }

    /// What the PDF's page is to show, or nil if a PDF's page is to stay as it is.
    package func picture() throws -> (placed: PlacedPicture, data: [UInt8])? {
        let isRedrawn = input.scan.isOnlyPixels && settings.images != .original
        let redrawn = isRedrawn ? try restyled().picture() : nil
        // No page is made compact by being made larger.
        let original = settings.images == .enhanced && isRedrawn ? nil : try original()
        if let redrawn, settings.images == .enhanced || redrawn.data.count < original?.data.count ?? input.storedBytes {
            return (PlacedPicture(layout: redrawn.layout, placement: .filling(Rectangle(page.size.box))), redrawn.data)
        }
        guard let original, let stored = input.stored else { return nil }
        let scan = input.scan.image.size
        let placement = stored.header.orientation.transform.then(.filling(Rectangle(storedArea))).then(
            Correction(of: page).transform(from: scan))
        return (PlacedPicture(layout: original.layout, placement: placement), original.data)
    }

    /// Writes the page in an image format, as the output shows it, so that the result's boxes fit.
    package func write(_ format: OutputFormat, to path: FilePath) throws {
        let image = try settings.images == .original ? corrected() : restyledAtFullSize()
        try (consume image).write(format, to: path, dpi: page.dpi, quality: settings.quality)
    }

    private func original() throws -> Picture? {
        guard let stored = input.stored else { return nil }
        return try stored.picture
            ?? PictureEncoder.faithful(stored.raster, wasLossy: stored.isLossy, quality: settings.quality)
    }

    /// A black-and-white scan stays black and white, though straightening it makes grays.
    private func corrected() throws -> Raster {
        let scan = input.scan.image.simplified
        let image = try scan.corrected(Correction(of: page))
        return scan.isBilevel ? try Pix(image).binarized(below: 128).raster() : image
    }

    private func restyledAtFullSize() throws -> Raster {
        let image = try restyled().image
        guard image.size != page.size else { return image }
        return try image.mappingChannels(to: page.size) { $0 = try $0.scaled(to: page.size) }
    }

    private func restyled() throws -> RestyledPage {
        try RestyledPage(corrected(), page: page, isCompact: settings.images == .compact, quality: settings.quality)
    }
}
