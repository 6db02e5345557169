import PlatenCore

/// Works out how a page must be turned and straightened.
final class Straightener {
    private let ink: InkSeparation
    /// By whether the page is taken to lie on its side.
    private var skews: [Bool: Angle] = [:]

    init(_ ink: InkSeparation) {
        self.ink = ink
    }

    /// Below this, neither a reader nor a viewer's text selection notices.
    private static let negligibleSkew = 0.1
    /// Fewer letters than this fall into rows at any angle.
    private static let leastLetters = 12
    /// With this many, the rough measure is right even where nothing finer can be had.
    private static let plentyOfLetters = 80
    /// Leptonica measures by shearing, which is exact only for small angles.
    private static let fineRange = Angle(degrees: 4)

    func correction(_ settings: Pipeline.Enhance, judge: UprightJudge) throws -> Correction {
        let isSideways = ink.glyphs.seemSideways
        let turn = settings.rotate ? try judge.turn(isLikelySideways: isSideways, samples: samples) : .upright
        let skew = settings.deskew ? try skew(isSideways: settings.rotate ? turn.swapsAxes : isSideways) : .zero
        let corners = skew == .zero ? [] : ink.patches.boxes.filter { $0.area >= 16 }.flatMap { Rectangle($0).corners }
        return Correction(turn: turn, skew: skew, of: ink.gray.size, keeping: corners)
    }

    private func samples(after turn: Orientation) throws -> [Raster] {
        let correction = try Correction(
            turn: turn, skew: skew(isSideways: turn.swapsAxes), size: turn.apply(to: ink.gray.size))
        let transform = correction.transform(from: ink.gray.size)
        let glyphs = abs(correction.skew.degrees) > InkSeparation.slightSkew ? ink.pieces : ink.glyphs
        return UprightJudge.samples(from: glyphs.applying(transform)).map { window in
            let scale = 48 / Double(window.height)
            return ink.gray.warped(
                to: PixelSize(width: window.width, height: window.height).scaled(by: scale),
                by: transform.then(.shift(x: -Double(window.left), y: -Double(window.top))).then(.scale(scale)))
        }
    }

    private func skew(isSideways: Bool) throws -> Angle {
        if let known = skews[isSideways] { return known }
        let degrees = try measureSkew(after: Orientation(quarterTurns: isSideways ? 1 : 0)).degrees
        let skew = abs(degrees) < Self.negligibleSkew ? .zero : Angle(degrees: degrees.rounded(places: 2))
        skews[isSideways] = skew
        return skew
    }

    /// Only letters are measured, since a scanner's black border is straight however the sheet lay.
    private func measureSkew(after turn: Orientation) throws -> Angle {
        let marks = ink.pieces
        guard marks.boxes.count >= Self.leastLetters else { return .zero }
        let turned = Correction(turn: turn, size: turn.apply(to: ink.gray.size))
        let rough = marks.applying(turned.transform(from: ink.gray.size)).roughSkew
        let letters = try Pix(ink.patches.ink, size: ink.gray.size).keeping(marks.boxes).oriented(turn)
        let start = abs(rough.degrees) > Self.fineRange.degrees / 2 ? rough : .zero
        let levelled = Correction(turn: turn, skew: start, size: turned.size).transform(from: ink.gray.size)
        let rest =
            try (start == .zero ? letters : letters.rotated(by: start)).skew(within: Self.fineRange)
            ?? marks.applying(levelled).slopeOfRuns
        if let rest { return Angle(degrees: start.degrees + rest.degrees) }
        // Nothing is level near the rough measure, which may then have been wrong about a page that is straight.
        if start != .zero, let slight = letters.skew(within: Self.fineRange) { return slight }
        return marks.boxes.count >= Self.plentyOfLetters ? rough : .zero
    }
}
