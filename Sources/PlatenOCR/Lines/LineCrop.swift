import PlatenImaging
import PlatenModel

/// Some columns of a line, as a model wants to see them: straight, of its height, with ink at -1 and paper at 1.
struct LineCrop {
    /// How a line is scaled, against the usual way. A doubtful word is often clear at another scale.
    struct Scaling {
        /// The factor in both directions.
        var zoom = 1.0
        /// A further factor across.
        var stretch = 1.0

        static let standard = Scaling()
    }

    let width: Int
    private let region: TextLineRegion
    private let height: Int
    private let left: Double
    /// The crop's top, from the baseline.
    private let top: Double
    /// The page's pixels for each of the crop's.
    private let pitch: (across: Double, down: Double)

    /// In ascents. Narrower letters are stretched, or they would get too few steps.
    private static let narrowestLetter = 0.5
    /// No condensed type needs more stretching than this.
    private static let largestStretch = 1.6
    /// Fewer letters may all be narrow by chance, as in "ill", and are not stretched.
    private static let leastLettersToStretch = 4
    /// Even a lone stop gets a step for itself and one for a blank.
    private static let leastSteps = 2
    /// The quantiles of the levels that are taken for paper and for ink. training/lines.py normalizes in the same way.
    private static let paperQuantile = 0.6
    private static let inkQuantile = 0.02
    /// In gray levels. Less contrast is not amplified any further, or grain would look like ink.
    private static let leastContrast: Float = 30
    /// Every so many pixels are counted for the quantiles, which is enough and is quicker.
    private static let histogramStep = 5

    init(_ region: TextLineRegion, columns: Range<Int>, for model: RecognitionModel, scaling: Scaling = .standard) {
        self.region = region
        height = model.network.height
        let ascent = (model.alphabet.system == .greek ? region.ascentWithAccents : region.ascent) / scaling.zoom
        left = Double(columns.lowerBound) - model.band.margin * ascent
        top = -model.band.above * ascent
        let down = (model.band.above + model.band.below) * ascent / Double(height)
        pitch = (across: down / Self.stretch(for: region) / scaling.stretch, down: down)
        let widthOnPage = Double(columns.count) + 2 * model.band.margin * ascent
        let steps = widthOnPage / pitch.across / Double(model.network.columnsInStep)
        width = max(Self.leastSteps, Int(steps.rounded(.up))) * model.network.columnsInStep
    }

    /// Where on the page a column of the crop is.
    func x(atColumn column: Double) -> Double { left + column * pitch.across }

    func image(from page: Raster) -> FeatureMap {
        var image = FeatureMap(width: width, height: height, depth: 1)
        var resampler = Resampler(pitch: pitch, height: height)
        for first in stride(from: 0, to: width, by: Resampler.columnsAtOnce) {
            let columns = first..<min(width, first + Resampler.columnsAtOnce)
            let middle = x(atColumn: Double(columns.lowerBound + columns.upperBound) / 2)
            let corner = Point(x: x(atColumn: Double(first)), y: region.baseline(at: middle) + top)
            resampler.fill(columns, of: &image.values, from: page, at: corner)
        }
        Self.normalize(&image.values, count: width * height)
        return image
    }

    private static func stretch(for region: TextLineRegion) -> Double {
        guard region.letters.count >= leastLettersToStretch, region.measure == .byBaseline else { return 1 }
        return (narrowestLetter / region.letterWidth).clamped(to: 1...largestStretch)
    }

    /// Turns gray levels into the network's inputs.
    private static func normalize(_ values: inout [UInt8], count: Int) {
        let histogram = Histogram(values[..<count], every: histogramStep)
        let paper = Float(histogram.quantile(paperQuantile))
        let ink = Float(histogram.quantile(inkQuantile))
        let gain = 2 / max(paper - ink, leastContrast)
        let encoding = Encoding.signed
        let table = (0...255).map { encoding.byte(for: (1 - (paper - Float($0)) * gain).clamped(to: -1...1)) }
        table.withUnsafeBufferPointer { table in
            values.withUnsafeMutableBufferPointer { values in
                for index in 0..<count { values[index] = table[Int(values[index])] }
            }
        }
    }
}
