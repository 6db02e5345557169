import PlatenModel

extension Box {
    init(x: Int, y: Int, width: Int, height: Int) {
        self.init(left: x, top: y, right: x + width, bottom: y + height)
    }
}

extension Raster {
    /// White paper that is black at the pixels of `box` for which `isInk` holds.
    init(_ size: PixelSize, in box: Box, where isInk: (_ x: Int, _ y: Int) -> Bool) {
        self.init(white: size)
        for y in box.top..<box.bottom {
            for x in box.left..<box.right where isInk(x, y) { bytes[y * size.width + x] = 0 }
        }
    }
}
