import PlatenImaging
package import PlatenModel

/// A patch of parallel lines that are neither upright nor level. A barcode reader looks only along rows and columns.
package struct SlantedBars {
    package let box: Box
    /// The turn that makes the bars upright.
    package let turn: Angle

    private static let tile = 32
    /// Of the edges in a tile, this share must run one way.
    private static let leastCoherence = 0.7
    private static let leastTiles = 5
    private static let negligible = 3.0

    /// The largest first.
    package static func find(in gray: Raster) -> [SlantedBars] {
        let grid = PixelSize(width: gray.size.width / tile, height: gray.size.height / tile)
        let edges = (0..<grid.area).map { Edges(in: gray, left: $0 % grid.width * tile, top: $0 / grid.width * tile) }
        let patches = ConnectedComponents(grid: grid) { edges[$0].areBars }
        let large = patches.all.indices.filter {
            patches.all[$0].area >= leastTiles && min(patches.all[$0].box.width, patches.all[$0].box.height) > 1
        }
        return large.sorted { patches.all[$0].area > patches.all[$1].area }.prefix(8).compactMap { patch in
            let tiles = patches.ink { $1 == patch }.runs.flatMap { run in
                (run.start..<run.end).map { edges[Int(run.row) * grid.width + Int($0)] }
            }
            let across =
                Angle(toward: Point(x: tiles.reduce(0) { $0 + $1.level }, y: tiles.reduce(0) { $0 + $1.slanted }))
                .degrees / 2
            guard min(abs(across), 90 - abs(across)) > negligible else { return nil }
            let box = patches.all[patch].box.expanded(x: 4, y: 4).magnified(tile)
            return SlantedBars(box: box, turn: Angle(degrees: -across))
        }
    }

    /// A tile's structure tensor: its gradients, added up at twice their angle so that opposite ones agree.
    private struct Edges {
        let (level, slanted, strength): (Double, Double, Double)

        init(in gray: Raster, left: Int, top: Int) {
            let width = gray.size.width
            var (level, slanted, strength) = (0, 0, 0)
            for y in stride(from: top + 1, to: top + tile - 1, by: 2) {
                for at in y * width + left + 1..<y * width + left + tile - 1 {
                    func pixel(_ x: Int, _ y: Int) -> Int { Int(gray.bytes[at + y * width + x]) }
                    let (falling, rising) = (pixel(1, 1) - pixel(-1, -1), pixel(1, -1) - pixel(-1, 1))
                    let dx = 2 * (pixel(1, 0) - pixel(-1, 0)) + falling + rising
                    let dy = 2 * (pixel(0, 1) - pixel(0, -1)) + falling - rising
                    (level, slanted, strength) = (
                        level + dx * dx - dy * dy, slanted + 2 * dx * dy, strength + dx * dx + dy * dy
                    )
                }
            }
            (self.level, self.slanted, self.strength) = (Double(level), Double(slanted), Double(strength))
        }

        var areBars: Bool {
            strength > Double(tile * tile) * 4000
                && (level * level + slanted * slanted).squareRoot() > leastCoherence * strength
        }
    }
}
