import PlatenImaging
import PlatenModel

/// An area of parallel lines that are neither upright nor level. A barcode reader looks only along rows and columns.
struct SlantedBars {
    let box: Box
    /// The turn that makes the bars upright.
    let turn: Angle

    /// In pixels. A tile this wide holds several bars.
    private static let tileSide = 32
    /// A tile with less squared gradient for each pixel is paper, with its grain.
    private static let leastStrength = 4000.0
    /// Of the edges in a tile, this share must run one way. Those of text run every way.
    private static let leastCoherence = 0.7
    /// Fewer tiles together are a stroke or a bit of hatching.
    private static let leastTiles = 5
    /// Each area is scanned by itself, so this bounds the time that a page of hatching takes.
    private static let mostAreas = 8
    /// Bars that are tilted by no more than this are read as they lie.
    private static let negligibleTilt = Angle(degrees: 3)
    /// In tiles. This much is added around the bars, for a code's ends and its quiet zone.
    private static let margin = 4

    /// The areas of slanted bars in an image, the largest first.
    static func find(in gray: Raster) -> [SlantedBars] {
        let grid = PixelSize(width: gray.size.width / tileSide, height: gray.size.height / tileSide)
        let tensors = (0..<grid.area).map { tile in
            StructureTensor(in: gray, left: tile % grid.width * tileSide, top: tile / grid.width * tileSide)
        }
        let areas = ConnectedComponents(grid: grid) { tensors[$0].showsBars }
        let large = areas.all.indices.filter {
            areas.all[$0].area >= leastTiles && areas.all[$0].box.size.shorterSide > 1
        }
        return large.sorted { areas.all[$0].area > areas.all[$1].area }.prefix(mostAreas).compactMap { area in
            let tiles = areas.ink { _, label in label == area }.runs.flatMap { run in
                (run.start..<run.end).map { tensors[Int(run.row) * grid.width + Int($0)] }
            }
            let sum = Point(x: tiles.reduce(0) { $0 + $1.cosine }, y: tiles.reduce(0) { $0 + $1.sine })
            let degrees = Angle(toward: sum).degrees / 2
            guard min(abs(degrees), 90 - abs(degrees)) > negligibleTilt.degrees else { return nil }
            let box = areas.all[area].box.expanded(x: margin, y: margin).magnified(tileSide)
            return SlantedBars(box: box, turn: Angle(degrees: -degrees))
        }
    }

    /// A tile's Sobel gradients, added up at twice their angle so that opposite ones agree.
    private struct StructureTensor {
        /// The sum's part along the x axis.
        let cosine: Double
        /// The sum's part along the y axis.
        let sine: Double
        /// The sum of the squared gradients, whichever way they point.
        let strength: Double

        init(in gray: Raster, left: Int, top: Int) {
            let width = gray.size.width
            var cosine = 0
            var sine = 0
            var strength = 0
            for row in stride(from: top + 1, to: top + tileSide - 1, by: 2) {
                for index in row * width + left + 1..<row * width + left + tileSide - 1 {
                    func pixel(_ x: Int, _ y: Int) -> Int { Int(gray.bytes[index + y * width + x]) }
                    let falling = pixel(1, 1) - pixel(-1, -1)
                    let rising = pixel(1, -1) - pixel(-1, 1)
                    let dx = 2 * (pixel(1, 0) - pixel(-1, 0)) + falling + rising
                    let dy = 2 * (pixel(0, 1) - pixel(0, -1)) + falling - rising
                    cosine += dx * dx - dy * dy
                    sine += 2 * dx * dy
                    strength += dx * dx + dy * dy
                }
            }
            self.cosine = Double(cosine)
            self.sine = Double(sine)
            self.strength = Double(strength)
        }

        var showsBars: Bool {
            strength > Double(tileSide * tileSide) * leastStrength
                && (cosine * cosine + sine * sine).squareRoot() > leastCoherence * strength
        }
    }
}
