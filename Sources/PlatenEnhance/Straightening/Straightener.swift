import PlatenImaging
import PlatenInterop
import PlatenModel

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

    /// - Parameter orientation: Nil leaves the page whichever way up it is.
    func correction(orientation: (any OrientationDetector)?, deskews: Bool) throws -> Correction {
        let seemsSideways = ink.glyphs.seemSideways
        let detected = try orientation?.turn(isLikelySideways: seemsSideways, samples: samples)
        let turn = detected ?? .upright
        let skew = deskews ? try skew(isSideways: detected?.swapsAxes ?? seemsSideways) : .zero
        let corners = skew == .zero ? [] : ink.patches.boxes.filter { $0.area >= 16 }.flatMap { Rectangle($0).corners }
        return Correction(turn: turn, skew: skew, of: ink.gray.size, keeping: corners)
    }

    private func samples(after turn: Orientation) throws -> [Raster] {
        let correction = try Correction(
            turn: turn, skew: skew(isSideways: turn.swapsAxes), size: turn.apply(to: ink.gray.size))
        let transform = correction.transform(from: ink.gray.size)
        let glyphs = abs(correction.skew.degrees) > InkSeparation.slightSkew ? ink.pieces : ink.glyphs
        return glyphs.applying(transform).sampleLines.map { window in
            let scale = 48 / Double(window.height)
            return ink.gray.warped(
                to: PixelSize(width: window.width, height: window.height).scaled(by: scale),
                by: transform.then(.shift(x: -Double(window.left), y: -Double(window.top))).then(.scale(scale)))
        }
    }

    private func skew(isSideways: Bool) throws -> Angle {
        if let known = skews[isSideways] { return known }
        let degrees = try measureSkew(after: Orientation(quarterTurns: isSideways ? 1 : 0)).degrees
        // A slope of less than a pixel over the longest line cannot be told from none.
        let length = lineLength(of: ink.pieces, isSideways: isSideways)
        let least = max(Self.negligibleSkew, Angle(toward: Point(x: Double(length), y: 1)).degrees)
        let skew = abs(degrees) < least ? .zero : Angle(degrees: degrees.rounded(places: 2))
        skews[isSideways] = skew
        return skew
    }

    /// Only letters are measured, since a scanner's black border is straight however the sheet lay.
    private func measureSkew(after turn: Orientation) throws -> Angle {
        guard ink.pieces.boxes.count >= Self.leastLetters else { return .zero }
        let first = Guess(marks: ink.pieces, rough: turned(ink.pieces, by: turn).roughSkew)
        if let skew = try confirm(first, after: turn) { return skew }
        func weight(_ guess: Guess) -> Double { turned(guess.marks, by: turn, skew: guess.rough).weightInLines }
        var best = first
        for other in alternatives(to: first, after: turn) {
            if let skew = try confirm(other, after: turn) { return skew }
            if weight(other) > 1.3 * weight(best) { best = other }
        }
        if let rest = turned(best.marks, by: turn, skew: best.start).slopeOfRuns {
            return Angle(degrees: best.start.degrees + rest.degrees)
        }
        // Nothing is level near the rough measure, which may then have been wrong about a page that is straight.
        if best.start != .zero, let slight = try confirm(Guess(marks: best.marks, rough: .zero), after: turn) {
            return slight
        }
        return best.marks.boxes.count >= Self.plentyOfLetters ? best.rough : .zero
    }

    private struct Guess {
        let marks: Glyphs
        let rough: Angle

        /// Where a fine measure starts from.
        var start: Angle { abs(rough.degrees) > fineRange.degrees / 2 ? rough : .zero }
    }

    /// Grain or joined words can mislead the first guess. The columns, or the marks before joining, may not.
    private func alternatives(to first: Guess, after turn: Orientation) -> [Guess] {
        var others: [Guess] = []
        let across = turned(first.marks, by: Orientation(quarterTurns: turn.quarterTurns + 1)).roughSkew
        if abs(across.degrees - first.rough.degrees) > Self.fineRange.degrees {
            others.append(Guess(marks: first.marks, rough: across))
        }
        if ink.unjoined.boxes != first.marks.boxes {
            others.append(Guess(marks: ink.unjoined, rough: turned(ink.unjoined, by: turn).roughSkew))
        }
        return others
    }

    /// The exact skew near a guess, if the rows are clear there. Short lines, as on a receipt, are never very clear, so
    /// for them it is enough that the two measures agree.
    private func confirm(_ guess: Guess, after turn: Orientation) throws -> Angle? {
        let letters = try Pix(ink.patches.ink, size: ink.gray.size).keeping(guess.marks.boxes).oriented(turn)
        let fine = try (guess.start == .zero ? letters : letters.rotated(by: guess.start))
            .skew(within: Self.fineRange, lineLength: lineLength(of: guess.marks, isSideways: turn.swapsAxes))
        let degrees = guess.start.degrees + fine.degrees
        let agree = abs(degrees - guess.rough.degrees) <= 1
        return fine.contrast >= (agree ? 1.2 : 2) ? Angle(degrees: degrees) : nil
    }

    private func lineLength(of marks: Glyphs, isSideways: Bool) -> Int {
        Box(around: marks.boxes).map { isSideways ? $0.height : $0.width } ?? 0
    }

    private func turned(_ marks: Glyphs, by turn: Orientation, skew: Angle = .zero) -> Glyphs {
        let size = ink.gray.size
        return marks.applying(Correction(turn: turn, skew: skew, size: turn.apply(to: size)).transform(from: size))
    }
}
