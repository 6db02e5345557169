import PlatenImaging
import PlatenModel

extension [RecognizedLine] {
    /// A line with more than this share of it under a better one is the same ink, read twice.
    private static var largestCoveredShare: Ratio { Ratio(4, 5) }
    /// In pixels, about the height of a line.
    private static var indexStep: Int { 32 }

    /// The lines of a page, with those of the light text on its dark panels. None is read yet.
    init(finding page: EnhancedPage, in system: WritingSystem = .latin) {
        self = LineFinder(page.ink, system: system).regions().map { RecognizedLine(region: $0, image: page.image) }
        for panel in page.ink.panels {
            let image = page.image.cropped(to: panel).invertedOntoWhite
            let origin = Point(x: Double(panel.left), y: Double(panel.top))
            let regions = LineFinder(PageInk(image, letterHeight: Double(page.ink.letterHeight)), system: system)
                .regions()
            // A lone light mark on a panel is more likely a highlight in a picture.
            self += regions.filter { $0.letters.count > 1 }.map {
                RecognizedLine(region: $0, image: image, origin: origin)
            }
        }
    }

    /// The lines that are text. Where two cover each other, as a panel's letters and the holes in them do, the better
    /// one stays.
    var lines: [Line] {
        let all = compactMap(\.line)
        let scores = all.map { [$0].confidenceScore }
        let index = RowIndex(all.map(\.box), step: Self.indexStep)
        func isCovered(_ line: Int) -> Bool {
            let box = all[line].box
            return index.indices(at: Int(box.center.y)).contains { other in
                let isBetter = (scores[other], other) > (scores[line], line)
                return isBetter && (all[other].box.intersection(box)?.area ?? 0) > Self.largestCoveredShare * box.area
            }
        }
        return all.indices.filter { !isCovered($0) }.map { all[$0] }
    }
}

extension Raster {
    /// A pale panel is stretched as if it were this much darker than white, so that its grain does not become ink.
    private static let leastPanelContrast = 64

    /// The image with light for dark, and its median level as white.
    var invertedOntoWhite: Raster {
        let contrast = max(Self.leastPanelContrast, 255 - Histogram(self).median)
        let table = (0...255).map { UInt8(clamping: (255 - $0) * 255 / contrast) }
        return mapped(through: table)
    }
}
