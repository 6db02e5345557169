import CLeptonica
import PlatenCore

extension Pix {
    func oriented(_ orientation: Orientation) throws -> Pix {
        let mirrored = orientation.isMirrored ? try Pix(pixFlipLR(nil, handle)) : self
        return orientation.quarterTurns == 0
            ? mirrored : try Pix(pixRotateOrth(mirrored.handle, Int32(orientation.quarterTurns)))
    }

    func scaled(to target: PixelSize) throws -> Pix {
        guard target != size else { return self }
        let (x, y) = (Float(target.width) / Float(size.width), Float(target.height) / Float(size.height))
        // No sharpening: it turns JPEG's ringing into specks.
        return try Pix(pixScaleGeneral(handle, x, y, 0, 0)).cropped(to: target.box)
    }

    /// The part inside `box`, which is white wherever it reaches past the image.
    func cropped(to box: PlatenCore.Box) throws -> Pix {
        guard box != size.box else { return self }
        let part = try Pix(pixCreate(Int32(box.width), Int32(box.height), Int32(depth)))
        pixSetBlackOrWhite(part.handle, Int32(L_SET_WHITE))
        part.combine(self, as: .copy, x: -box.left, y: -box.top)
        return part
    }

    func corrected(_ correction: Correction) throws -> Pix {
        let window = correction.size.box
        let area = correction.transform(from: size).inverse.apply(to: Rectangle(window))
        guard correction.skew != .zero else { return try cropped(to: area.box).oriented(correction.turn) }
        // The window's own shape must fit too, as the turn keeps the image's size.
        let wanted = correction.turn.apply(to: PixelSize(width: window.width, height: window.height))
        let (across, down) = (Double(wanted.width) - area.width, Double(wanted.height) - area.height)
        let room = area.expanded(x: max(0, across / 2), y: max(0, down / 2))
        let turned = try cropped(to: room.box).oriented(correction.turn).rotated(by: correction.skew)
        let (left, top) = ((turned.size.width - window.width) / 2, (turned.size.height - window.height) / 2)
        return try turned.cropped(to: window.offset(x: left - window.left, y: top - window.top))
    }

    /// Turns about the centre, and keeps the size.
    func rotated(by angle: Angle) throws -> Pix {
        let method = depth == 1 ? L_ROTATE_SHEAR : L_ROTATE_AREA_MAP
        return try Pix(pixRotate(handle, Float(angle.radians), Int32(method), Int32(L_BRING_IN_WHITE), 0, 0))
    }
}
