/// The part of a scan that makes a page.
package struct Framing: Hashable, Sendable {
    /// The size of the whole scan.
    package let scanSize: PixelSize
    /// The sheet in a photo, which is to be flattened.
    package var sheet: Quadrilateral?
    /// One page of an open book, in the pixels of the scan or of the flattened sheet.
    package var region: Box?

    package init(whole scanSize: PixelSize) {
        self.scanSize = scanSize
    }

    /// The page's size before it is turned and straightened.
    package var size: PixelSize { region?.size ?? sheet?.flatSize(inPhotoOf: scanSize) ?? scanSize }
}
