import PlatenImaging
import PlatenInterop
import PlatenModel

/// Measures how crooked a page lies: roughly by its letters' projection profile, and then finely with Leptonica.
///
/// Only letters are measured, since a scanner's black border is straight however the sheet lay. No measurement is
/// taken twice.
final class SkewEstimator {
    /// Which of the page's marks are measured.
    private enum Marks {
        case usual, unjoined
    }

    /// Some marks, as they lie after a quarter turn.
    private struct View: Hashable {
        let marks: Marks
        let turn: Orientation
    }

    /// A rough skew that waits to be confirmed.
    private struct Estimate {
        let view: View
        let rough: Angle

        /// The angle that a fine measurement starts from.
        var start: Angle { abs(rough.degrees) > fineRange.degrees / 2 ? rough : .zero }
    }

    /// What Leptonica finds near some angle, and how clear the rows are there.
    private typealias FineSkew = (degrees: Double, contrast: Double)

    /// Below this, neither a reader nor a viewer's text selection notices.
    private static let negligibleSkew = Angle(degrees: 0.1)
    /// Fewer letters than this fall into rows at any angle.
    private static let leastLetters = 12
    /// With this many, the rough measurement is right even where nothing finer can be had.
    private static let plentyOfLetters = 80
    /// Leptonica measures by shearing, which is exact only for small angles.
    private static let fineRange = Angle(degrees: 4)
    /// With this contrast, the rows are clear enough to trust the fine measurement alone.
    private static let clearContrast = 2.0
    /// Short lines, as on a receipt, are never that clear. This is enough where the two measurements agree.
    private static let agreeingContrast = 1.2
    /// They agree if they differ by no more than two steps of the rough one.
    private static let largestDisagreement = Angle(degrees: 1)
    /// Another estimate replaces the first only if it puts this many times as much into lines.
    private static let leastGain = 1.3

    private let ink: InkSeparation
    /// By whether the page is taken to lie on its side.
    private var skews: [Bool: Angle] = [:]
    private var roughSkews: [View: Angle] = [:]
    /// By the angle that the measurement started from.
    private var fineSkews: [View: [Angle: FineSkew]] = [:]

    init(_ ink: InkSeparation) {
        self.ink = ink
    }

    /// The turn that levels the page's lines, to a hundredth of a degree, or zero if it would be too slight to matter.
    func skew(isSideways: Bool) throws -> Angle {
        if let known = skews[isSideways] { return known }
        let view = View(marks: .usual, turn: Orientation(quarterTurns: isSideways ? 1 : 0))
        let degrees = try measure(view).degrees
        // A slope of less than a pixel over the longest line cannot be told from none.
        let onePixel = Angle(toward: Point(x: Double(lineLength(in: view)), y: 1))
        let isNegligible = abs(degrees) < max(Self.negligibleSkew.degrees, onePixel.degrees)
        let skew = isNegligible ? .zero : Angle(degrees: degrees.rounded(places: 2))
        skews[isSideways] = skew
        return skew
    }

    private func measure(_ view: View) throws -> Angle {
        guard glyphs(view.marks).boxes.count >= Self.leastLetters else { return .zero }
        let first = Estimate(view: view, rough: roughSkew(of: view))
        if let skew = try confirm(first) { return skew }
        let others = alternatives(to: first)
        for other in others {
            if let skew = try confirm(other) { return skew }
        }

        let best = bestAligned(first, others)
        if let rest = turnedGlyphs(best.view, skew: best.start).slopeOfRuns {
            return Angle(degrees: best.start.degrees + rest.degrees)
        }
        // Nothing is level near the rough measurement, which may then have been wrong about a page that is straight.
        if best.start != .zero, let slight = try confirm(Estimate(view: best.view, rough: .zero)) { return slight }
        return glyphs(best.view.marks).boxes.count >= Self.plentyOfLetters ? best.rough : .zero
    }

    /// Grain or joined words can mislead the first estimate. The columns, or the marks before joining, may not.
    private func alternatives(to first: Estimate) -> [Estimate] {
        var others: [Estimate] = []
        let turn = first.view.turn
        let ofColumns = roughSkew(of: View(marks: .usual, turn: Orientation(quarterTurns: turn.quarterTurns + 1)))
        if abs(ofColumns.degrees - first.rough.degrees) > Self.fineRange.degrees {
            others.append(Estimate(view: first.view, rough: ofColumns))
        }
        if glyphs(.unjoined).boxes != glyphs(.usual).boxes {
            let unjoined = View(marks: .unjoined, turn: turn)
            others.append(Estimate(view: unjoined, rough: roughSkew(of: unjoined)))
        }
        return others
    }

    /// The first estimate, unless another puts clearly more letters into lines.
    private func bestAligned(_ first: Estimate, _ others: [Estimate]) -> Estimate {
        guard !others.isEmpty else { return first }
        var best = first
        var bestWeight = turnedGlyphs(first.view, skew: first.rough).weightInLines
        for other in others {
            let weight = turnedGlyphs(other.view, skew: other.rough).weightInLines
            if weight > Self.leastGain * bestWeight {
                best = other
                bestWeight = weight
            }
        }
        return best
    }

    /// The exact skew near an estimate, if the rows are clear there.
    private func confirm(_ estimate: Estimate) throws -> Angle? {
        let fine = try fineSkew(of: estimate.view, from: estimate.start)
        let degrees = estimate.start.degrees + fine.degrees
        let agrees = abs(degrees - estimate.rough.degrees) <= Self.largestDisagreement.degrees
        let leastContrast = agrees ? Self.agreeingContrast : Self.clearContrast
        return fine.contrast >= leastContrast ? Angle(degrees: degrees) : nil
    }

    private func roughSkew(of view: View) -> Angle {
        if let known = roughSkews[view] { return known }
        let skew = turnedGlyphs(view).roughSkew
        roughSkews[view] = skew
        return skew
    }

    private func fineSkew(of view: View, from start: Angle) throws -> FineSkew {
        if let known = fineSkews[view]?[start] { return known }
        var letters = try Pix(ink.components.ink, size: ink.gray.size)
            .keeping(glyphs(view.marks).boxes).oriented(view.turn)
        if start != .zero { letters = try letters.rotated(by: start) }
        let skew = letters.skew(within: Self.fineRange, lineLength: lineLength(in: view))
        fineSkews[view, default: [:]][start] = skew
        return skew
    }

    private func glyphs(_ marks: Marks) -> Glyphs { marks == .usual ? ink.skewMarks : ink.unjoined }

    private func turnedGlyphs(_ view: View, skew: Angle = .zero) -> Glyphs {
        let size = ink.gray.size
        let correction = Correction(turn: view.turn, skew: skew, size: view.turn.apply(to: size))
        return glyphs(view.marks).applying(correction.transform(from: size))
    }

    private func lineLength(in view: View) -> Int {
        Box(around: glyphs(view.marks).boxes).map { view.turn.swapsAxes ? $0.height : $0.width } ?? 0
    }
}
