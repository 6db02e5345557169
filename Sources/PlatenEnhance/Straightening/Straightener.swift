import PlatenImaging
import PlatenModel

/// Works out how a page must be turned and straightened.
final class Straightener {
    private let ink: InkSeparation
    private let skewEstimator: SkewEstimator

    /// In pixels. The corrected page makes room for every mark with a box this large. Smaller ones are dust.
    private static let smallestKeptArea = 16
    /// In pixels. At this height, margins included, a sample's letters are of a size that reads well.
    private static let sampleHeight = 48.0

    init(_ ink: InkSeparation) {
        self.ink = ink
        skewEstimator = SkewEstimator(ink)
    }

    /// - Parameter orientation: Nil leaves the page whichever way up it is.
    func correction(orientation: (any OrientationDetector)?, deskews: Bool) throws -> Correction {
        let seemsSideways = ink.glyphs.seemSideways
        let detected = try orientation?.turn(isLikelySideways: seemsSideways, samples: samples)
        let skew = deskews ? try skewEstimator.skew(isSideways: detected?.swapsAxes ?? seemsSideways) : .zero
        return Correction(
            turn: detected ?? .upright, skew: skew, of: ink.gray.size, keeping: skew == .zero ? [] : inkCorners)
    }

    private var inkCorners: [Point] {
        ink.components.boxes.filter { $0.area >= Self.smallestKeptArea }.flatMap { Rectangle($0).corners }
    }

    /// Images of some lines as they look after a turn.
    private func samples(after turn: Orientation) throws -> AnySequence<Raster> {
        let skew = try skewEstimator.skew(isSideways: turn.swapsAxes)
        let size = ink.gray.size
        let toPage = Correction(turn: turn, skew: skew, size: turn.apply(to: size)).transform(from: size)
        let glyphs = abs(skew.degrees) > InkSeparation.slightSkew.degrees ? ink.skewMarks : ink.glyphs
        let images = glyphs.applying(toPage).sampleLines.lazy.map { [ink] line in
            let scale = Self.sampleHeight / Double(line.height)
            let toSample = toPage.then(.shift(x: -Double(line.left), y: -Double(line.top))).then(.scale(scale))
            return ink.gray.warped(to: line.size.scaled(by: scale), by: toSample)
        }
        return AnySequence(images)
    }
}
