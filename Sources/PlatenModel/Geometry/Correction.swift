/// How a scan is turned upright and straightened.
package struct Correction: Hashable, Sendable {
    package let turn: Orientation
    package let skew: Angle
    /// The size of the result, which is larger than the turned scan where ink would fall off it.
    package let size: PixelSize

    package init(turn: Orientation = .upright, skew: Angle = .zero, size: PixelSize) {
        self.turn = turn
        self.skew = skew
        self.size = size
    }

    /// The correction that was made to a page.
    package init(of page: Page) {
        self.init(turn: Orientation(quarterTurns: page.rotation / 90), skew: Angle(degrees: page.skew), size: page.size)
    }

    /// A correction whose result is as small as it can be while it holds every point of `ink`.
    package init(turn: Orientation, skew: Angle, of scan: PixelSize, keeping ink: [Point]) {
        let turned = turn.apply(to: scan)
        let transform = Correction(turn: turn, skew: skew, size: turned).transform(from: scan)
        var across = 0.0
        var down = 0.0
        for point in ink.map(transform.apply) {
            across = max(across, abs(point.x - turned.center.x) - turned.center.x)
            down = max(down, abs(point.y - turned.center.y) - turned.center.y)
        }
        let size = PixelSize(
            width: turned.width + 2 * Int(nearest: across.rounded(.up)),
            height: turned.height + 2 * Int(nearest: down.rounded(.up)))
        self.init(turn: turn, skew: skew, size: skew == .zero ? turned : size)
    }

    /// From the scan's pixels to the result's.
    package func transform(from scan: PixelSize) -> Transform {
        let angle = Angle(degrees: Double(turn.quarterTurns) * 90 + skew.degrees)
        return .turn(angle, about: scan.center, to: size.center)
    }
}
