/// Finds the shading that a scan in black and white has turned into dots.
package enum Dither {
    /// Across the width of a letter's height, print has two or three strokes, and none between its lines.
    private static let leastStrokes = 2.9
    private static let smallestLetter = 10

    package static func areas(in ink: InkRuns, size: PixelSize, letter: Int) -> [Box] {
        let side = 2 * letter
        guard letter >= smallestLetter, size.shorterSide >= side else { return [] }
        var grid = Raster(white: PixelSize(width: size.width / side + 1, height: size.height / side + 1))
        var counts = [Int](repeating: 0, count: grid.size.area)
        for run in ink.runs { counts[Int(run.row) / side * grid.size.width + Int(run.start) / side] += 1 }
        for cell in counts.indices where Double(counts[cell]) >= leastStrokes * Double(2 * side) {
            grid.bytes[cell] = 0
        }
        return Patches(InkRuns(grid, below: 128), bridging: 1).all.filter { $0.area >= 3 }.compactMap {
            Transform.scale(Double(side)).apply(to: Rectangle($0.box)).box.expanded(x: side * 3 / 4, y: side * 3 / 4)
                .intersection(size.box)
        }
    }
}
