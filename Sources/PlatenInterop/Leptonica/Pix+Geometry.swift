import CLeptonica
package import PlatenModel

extension Pix {
    package func oriented(_ orientation: Orientation) throws -> Pix {
        let mirrored = orientation.isMirrored ? try Pix(pixFlipLR(nil, handle)) : self
        return orientation.quarterTurns == 0
            ? mirrored : try Pix(pixRotateOrth(mirrored.handle, Int32(orientation.quarterTurns)))
    }

    package func scaled(to target: PixelSize) throws -> Pix {
        guard target != size else { return self }
        let x = Float(target.width) / Float(size.width)
        let y = Float(target.height) / Float(size.height)
        // No sharpening: it turns JPEG's ringing into specks.
        return try Pix(pixScaleGeneral(handle, x, y, 0, 0)).cropped(to: target.box)
    }

    /// The part inside `box`, which is white wherever it reaches past the image.
    package func cropped(to box: PlatenModel.Box) throws -> Pix {
        guard box != size.box else { return self }
        let part = try Pix(pixCreate(Int32(box.width), Int32(box.height), Int32(depth)))
        pixSetBlackOrWhite(part.handle, Int32(L_SET_WHITE))
        part.combine(self, as: .copy, x: -box.left, y: -box.top)
        return part
    }

    /// Turns about the centre, and keeps the size.
    package func rotated(by angle: Angle) throws -> Pix {
        let method = depth == 1 ? L_ROTATE_SHEAR : L_ROTATE_AREA_MAP
        return try Pix(pixRotate(handle, Float(angle.radians), Int32(method), Int32(L_BRING_IN_WHITE), 0, 0))
    }
}
