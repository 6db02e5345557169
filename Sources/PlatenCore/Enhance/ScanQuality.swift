/// What is wrong with a scan, in words that say what to change. Each follows "page 2".
package enum ScanQuality {
    /// A scan that reads this well is good enough, whatever it looks like.
    private static let sound = 0.9
    /// In the scan's pixels. Ten-point print has this at about 110 dpi.
    private static let leastLetterHeight = 8.5
    /// Sharp print has fewer gray pixels than this for each dark one.
    private static let mostGrays = 1.7
    private static let leastCutWords = 3

    /// A sentence for each fault, with the pages that have it.
    package static func summary(of pages: [[String]]) -> [String] {
        pages.joined().uniqued.map { warning in
            let numbers = pages.indices.filter { pages[$0].contains(warning) }.map { $0 + 1 }
            let others = numbers.count > 1 ? " (and \((numbers.count - 1).counting("other page")))" : ""
            return "page \(numbers[0])\(others) \(warning)"
        }
    }

    /// - Parameter words: In the scan's pixels.
    static func warnings(for page: PreparedPage, scan: PixelSize, words: [Word]) -> [String] {
        var warnings: [String] = []
        if let letter = page.glyphs.letterHeight, page.glyphs.boxes.count >= 20, words.meanConfidence < sound {
            if letter / page.scale < leastLetterHeight {
                warnings.append("is too coarse to read well; scan it at 300 dpi, or photograph it from closer")
            } else if grayness(of: page) > mostGrays {
                warnings.append("is blurred; lay it flat on the glass, or hold the camera still and let it focus")
            }
        }
        let cut = words.map(\.box).count {
            $0.left <= 1 || $0.top <= 1 || $0.right >= scan.width - 1 || $0.bottom >= scan.height - 1
        }
        if cut >= leastCutWords { warnings.append("has text that is cut off at its edge; scan a larger area") }
        return warnings
    }

    private static func grayness(of page: PreparedPage) -> Double {
        var (grays, darks) = (0, 1)
        for index in stride(from: 0, to: page.glyphs.boxes.count, by: page.glyphs.boxes.count / 200 + 1) {
            let levels = page.image.cropped(to: page.glyphs.boxes[index].expanded(x: 2, y: 2)).bytes
            grays += levels.count { (80..<208).contains($0) }
            darks += levels.count { $0 < 80 }
        }
        return Double(grays) / Double(darks)
    }
}
