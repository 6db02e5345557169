package import PlatenModel

/// A small square on a form, empty or marked.
package struct TickBox: Sendable {
    package let box: Box
    package let isTicked: Bool
}

extension TickBox {
    /// In letter heights. A smaller square may be an o, and a larger one is a field to write in.
    private static let shortestSide = Ratio(11, 10)
    private static let longestSide = 4
    /// A smaller square has too few pixels to tell its corners from a round letter's.
    private static let shortestSideInPixels = 12
    /// A longer box is a cell of a table.
    private static let largestElongation = Ratio(5, 4)
    /// A square with this much of it inked is a bullet.
    private static let solidFill = 0.7
    /// The outline is looked for this far in from the edge, which allows for a slight tilt.
    private static let rimWidth = Ratio(1, 12)
    /// Lighter than mid-gray, since a box's outline is a thin line.
    private static let inkThreshold: UInt8 = 170
    /// Each side is inked over this much of its length. The corners of a round letter are missing.
    private static let leastInkedPercent = 94
    /// A tick is looked for this far in from each side, clear of the outline.
    private static let inset = Ratio(1, 4)
    /// A tick covers at least this share of the inside. A speck covers less.
    private static let leastTickShare = 0.07

    /// Nil unless the component is a square of about a letter's size with all four corners.
    init?(_ component: ConnectedComponents.Component, in gray: Raster, letterHeight: Int) {
        let box = component.box
        let shorter = min(box.width, box.height)
        let longer = max(box.width, box.height)
        guard shorter >= Self.shortestSide * letterHeight, shorter >= Self.shortestSideInPixels,
            longer <= Self.longestSide * letterHeight, longer <= Self.largestElongation * shorter,
            component.fill < Self.solidFill
        else { return nil }
        let image = gray.cropped(to: box)
        guard Self.hasFourSides(image) else { return nil }
        let inside = image.size.box.expanded(x: -Self.inset.of(box.width), y: -Self.inset.of(box.height))
        let levels = image.cropped(to: inside).bytes
        let inked = levels.count { $0 < Self.inkThreshold }
        self.init(box: box, isTicked: Double(inked) >= Self.leastTickShare * Double(levels.count))
    }

    private static func hasFourSides(_ image: Raster) -> Bool {
        let width = image.size.width
        let height = image.size.height
        let rim = 0..<max(2, rimWidth.of(image.size.shorterSide))
        /// `pixel` gives the index of the pixel at a place along the side, and at a depth in from it.
        func isInked(length: Int, pixel: (_ along: Int, _ depth: Int) -> Int) -> Bool {
            let inked = (0..<length).count { along in rim.contains { image.bytes[pixel(along, $0)] < inkThreshold } }
            return inked * 100 / length >= leastInkedPercent
        }
        return isInked(length: width) { x, depth in depth * width + x }
            && isInked(length: width) { x, depth in (height - 1 - depth) * width + x }
            && isInked(length: height) { y, depth in y * width + depth }
            && isInked(length: height) { y, depth in (y + 1) * width - 1 - depth }
    }
}
