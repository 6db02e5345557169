import PlatenImaging
import PlatenModel

/// A stretch of a track, as a model wants to see it: straight, of its height, with ink at -1 and paper at 1.
struct LineCrop {
    /// A way of cutting. A doubtful word is often clear when it is cut in another.
    struct Cut {
        var zoom = 1.0
        var stretch = 1.0

    }

    let width: Int
    private let track: TextLineRegion
    private let height: Int
    private let left: Double
    /// The strip's top, from the baseline.
    private let top: Double
    /// The page's pixels for each of the strip's.
    private let pitch: (across: Double, down: Double)

    private static let margin = 0.4
    /// Narrower letters than this, in ascents, are stretched, or they would get too few steps.
    private static let narrowestLetter = 0.5
    /// In training/lines.py too.
    private static let (paperRank, inkRank, leastContrast) = (0.6, 0.02, Float(30))

    init(_ track: TextLineRegion, columns: Range<Int>, for model: Model, cut: Cut = Cut()) {
        let ascent = track.ascent / cut.zoom
        let narrowness = track.letters.count < 4 ? 1 : (Self.narrowestLetter / track.letterWidth).clamped(to: 1...1.6)
        self.track = track
        height = model.network.height
        left = Double(columns.lowerBound) - Self.margin * ascent
        top = -model.band.above * ascent
        let down = (model.band.above + model.band.below) * ascent / Double(height)
        pitch = (down / narrowness / cut.stretch, down)
        let steps =
            (Double(columns.count) + 2 * Self.margin * ascent) / pitch.across / Double(model.network.columnsInStep)
        width = max(2, Int(steps.rounded(.up))) * model.network.columnsInStep
    }

    /// Where on the page a column of the strip is.
    func x(atColumn column: Double) -> Double { left + column * pitch.across }

    func image(from page: Raster) -> FeatureMap {
        var plane = FeatureMap(width: width, height: height, depth: 1)
        var resampler = Resampler(pitch: pitch, height: height)
        for first in stride(from: 0, to: width, by: Resampler.columnsAtOnce) {
            let columns = first..<min(width, first + Resampler.columnsAtOnce)
            let middle = x(atColumn: Double(columns.lowerBound + columns.upperBound) / 2)
            let corner = Point(x: x(atColumn: Double(first)), y: track.baseline(at: middle) + top)
            resampler.fill(columns, of: &plane.values, from: page, at: corner)
        }
        Self.normalize(&plane.values, count: width * height)
        return plane
    }

    private static func normalize(_ values: inout [Int16], count: Int) {
        let levels = Histogram(values[..<count], every: 5)
        let (paper, unit) = (Float(levels[rank: paperRank]), Kernels.unit)
        let gain = 2 * unit / max(paper - Float(levels[rank: inkRank]), leastContrast)
        let table = (0...255).map { Int16((unit - (paper - Float($0)) * gain).clamped(to: -unit...unit)) }
        values.withUnsafeMutableBufferPointer { values in
            for index in 0..<count { values[index] = table[Int(values[index])] }
        }
    }
}
