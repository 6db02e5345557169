/// The part of a PDF page's user space that a viewer shows, and which way up.
package struct PageFrame: Hashable, Sendable {
    package let box: Rectangle
    package let turn: Orientation
    /// Points in one unit of user space.
    package let unit: Double

    package init(box: Rectangle, turn: Orientation = .upright, unit: Double = 1) {
        self.box = box
        self.turn = turn
        self.unit = unit
    }

    /// A new page for an image.
    package init(size: PixelSize, dpi: Double) {
        self.init(box: Transform.scale(Self.pointsPerInch / dpi).apply(to: Rectangle(size.box)))
    }

    package static let pointsPerInch = 72.0

    /// The size of the page as shown.
    package func pixelSize(dpi: Double) -> PixelSize {
        let scale = unit * dpi / Self.pointsPerInch
        return turn.apply(to: PixelSize(nearestWidth: box.width * scale, height: box.height * scale))
    }

    /// From the unit square of the page as shown, with y pointing down, to user space.
    package var fromShown: Transform {
        turn.transform.inverse.then(.flip).then(.filling(box))
    }

    /// From the pixels of the page as shown to user space.
    package func fromPixels(_ size: PixelSize) -> Transform {
        Transform.stretching(size, over: .unit).then(fromShown)
    }

    /// The frame after a correction to its picture, whose size was `scan`.
    package func corrected(by correction: Correction, scan: PixelSize) -> PageFrame {
        let newTurn = Orientation(quarterTurns: turn.quarterTurns + correction.turn.quarterTurns)
        let before = turn.apply(to: scan)
        let after = newTurn.apply(to: correction.size)
        let grown = box.expanded(
            x: box.width * (Double(after.width) / Double(before.width) - 1) / 2,
            y: box.height * (Double(after.height) / Double(before.height) - 1) / 2)
        return PageFrame(box: grown, turn: newTurn, unit: unit)
    }

    /// The map within user space that straightens the page's content. User space has y pointing up.
    package func straightening(by skew: Angle) -> Transform {
        .turn(-skew, about: box.center, to: box.center)
    }
}
