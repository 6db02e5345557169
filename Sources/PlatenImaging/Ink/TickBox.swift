package import PlatenModel

/// A small square on a form, empty or marked.
package struct TickBox: Sendable {
    package let box: Box
    package let isTicked: Bool

    /// Its sides are inked over this share of their length, and a tick covers at least this share of its inside.
    private static let (leastSide, leastTick) = (0.94, 0.07)

    /// Nil unless the patch is a square of about a letter's size with all four corners.
    package init?(_ patch: ConnectedComponents.Component, in gray: Raster, letter: Int) {
        box = patch.box
        let (short, long) = (min(box.width, box.height), max(box.width, box.height))
        guard 10 * short >= 11 * letter, long <= 4 * letter, 4 * long <= 5 * short, short >= 12, patch.fill < 0.7 else {
            return nil
        }
        let (image, rim) = (gray.cropped(to: box), max(2, short / 12))
        func isInk(_ x: Int, _ y: Int) -> Bool { image.bytes[y * image.size.width + x] < 170 }
        let (wide, high) = (box.width, box.height)
        let sides = [
            (0..<wide).count { x in (0..<rim).contains { isInk(x, $0) } } * 100 / wide,
            (0..<wide).count { x in (1...rim).contains { isInk(x, high - $0) } } * 100 / wide,
            (0..<high).count { y in (0..<rim).contains { isInk($0, y) } } * 100 / high,
            (0..<high).count { y in (1...rim).contains { isInk(wide - $0, y) } } * 100 / high,
        ]
        guard sides.allSatisfy({ Double($0) >= 100 * Self.leastSide }) else { return nil }
        let inside = image.cropped(to: image.size.box.expanded(x: -wide / 4, y: -high / 4)).bytes
        isTicked = Double(inside.count { $0 < 170 }) >= Self.leastTick * Double(inside.count)
    }
}
