import PlatenImaging
import PlatenInterop
import PlatenModel

/// Reads QR codes on labels, whose modules are too few pixels wide for a search of the whole page.
enum SmallCodes {
    /// In millimetres. A larger code is found without help.
    private static let sides = 4.0...25.0
    /// In millimetres. This joins a small code's modules, and leaves out the text beside it.
    private static let widestGap = 0.45
    /// In pixels. The time that joining takes grows with the gap.
    private static let bridgedGaps = 1...8
    /// A code's box is square, but for a corner that has come apart from it.
    private static let largestElongation = 1.5
    /// A row of pixels crosses ink at least so often in a code, and less often in a large letter.
    private static let leastRunsInRow = 2.8
    /// Blurred modules are darker than this share of the paper's level.
    private static let inkLevel = 0.7
    /// Each place is scanned several times, so this bounds the time that a page of ornaments takes.
    private static let mostPlaces = 12
    /// In pixels. A code is enlarged to each of these widths in turn, since each rounds its edges another way.
    private static let enlargedSides = [180.0, 130, 240]

    /// The codes in a gray image that are not among the known ones.
    static func barcodes(in gray: Raster, dpi: Double, besides known: [Barcode]) throws -> [Barcode] {
        let places = places(in: gray, dpi: dpi).filter { place in
            !known.contains { $0.box.intersection(place) != nil }
        }
        return try places.prefix(mostPlaces).flatMap { try read(at: $0, in: gray) }
    }

    /// Whether a small square of busy ink shows a finder pattern when it is enlarged.
    static func mayBePresent(in gray: Raster, dpi: Double) throws -> Bool {
        try places(in: gray, dpi: dpi).prefix(mostPlaces).contains { place in
            let margin = place.size.longerSide / 4
            let image = try Pix(gray.cropped(to: place.expanded(x: margin, y: margin))).sharpened().raster()
            let scale = enlargedSides[0] / Double(place.size.longerSide)
            return try FinderPatterns.arePresent(in: image.scaled(to: image.size.scaled(by: scale)))
        }
    }

    /// The small squares of busy ink, the busiest first.
    private static func places(in gray: Raster, dpi: Double) -> [Box] {
        let pixelsPerMillimetre = dpi / Resolution.millimetresPerInch
        let ink = InkRuns(gray, below: Int(Double(Histogram(gray).median) * inkLevel))
        let gap = Int(nearest: widestGap * pixelsPerMillimetre).clamped(to: bridgedGaps)
        let components = ConnectedComponents(ink, bridging: gap)
        var runCounts = [Int](repeating: 0, count: components.all.count)
        for label in components.labels { runCounts[Int(label)] += 1 }
        let squares = zip(components.boxes, runCounts).compactMap { box, count -> (box: Box, runsInRow: Double)? in
            let side = Double(box.size.longerSide)
            guard sides.contains(side / pixelsPerMillimetre), side <= largestElongation * Double(box.size.shorterSide)
            else { return nil }
            return (box, Double(count) / Double(box.height))
        }
        return squares.filter { $0.runsInRow >= leastRunsInRow }.sorted { $0.runsInRow > $1.runsInRow }.map(\.box)
    }

    private static func read(at place: Box, in gray: Raster) throws -> [Barcode] {
        let margin = place.size.longerSide / 2
        let area = place.expanded(x: margin, y: margin)
        let plain = gray.cropped(to: area)
        for image in [plain, try Pix(plain).sharpened().raster()] {
            for side in enlargedSides {
                let scale = side / Double(place.size.longerSide)
                let back = Transform.scale(1 / scale).then(.shift(x: Double(area.left), y: Double(area.top)))
                let found = ZBar.scanForQRCodes(try image.scaled(to: image.size.scaled(by: scale)), back: back)
                if !found.isEmpty { return found }
            }
        }
        return []
    }
}
