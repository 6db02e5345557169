/// Cuts a scan into pages.
struct Framer {
    struct Leaf {
        var scan: Scan
        var framing: Framing
    }

    let settings: Pipeline.Enhance
    let enhancer: any PageEnhancer
    let engine: any TextEngine

    /// With this many letters around it, a light patch is part of a page and not the page.
    private static let mostLettersOutside = 20.0

    /// The scan, or the sheet in it.
    func sheet(in scan: Scan) throws -> Leaf {
        var leaf = Leaf(scan: scan, framing: Framing(whole: scan.image.size))
        guard settings.crop, scan.isOnlyPixels else { return leaf }
        let (gray, scale) = (scan.image.gray, min(1, SheetFinder.workingSide / Double(scan.image.size.longerSide)))
        guard let small = try SheetFinder(enhancer.scaled(gray, by: scale)).sheet else { return leaf }
        // The outline errs on the outside, where it would take in a sliver of the table.
        let center = Point(x: small.corners.reduce(0) { $0 + $1.x / 4 }, y: small.corners.reduce(0) { $0 + $1.y / 4 })
        let sheet = Quadrilateral(
            small.corners.map { corner in
                let inward = 2.5 / max(10, corner.distance(to: center))
                return Point(
                    x: (corner.x + (center.x - corner.x) * inward) / scale,
                    y: (corner.y + (center.y - corner.y) * inward) / scale)
            })
        guard try !hasText(gray, outside: sheet) else { return leaf }
        leaf.framing.sheet = sheet
        leaf.scan = Scan(image: try enhancer.flattened(gray, sheet: sheet), dpi: scan.isDPICertain ? scan.dpi : nil)
        leaf.scan.isDPICertain = scan.isDPICertain
        return leaf
    }

    private func hasText(_ gray: Raster, outside sheet: Quadrilateral) throws -> Bool {
        var rest = gray
        let ground = gray.bytes.first ?? 255
        for top in stride(from: 0, to: gray.size.height, by: 8) {
            for left in stride(from: 0, to: gray.size.width, by: 8)
            where sheet.contains(Point(x: Double(left + 4), y: Double(top + 4))) {
                rest.erase(Box(left: left, top: top, right: left + 8, bottom: top + 8), to: ground)
            }
        }
        let page = try enhancer.prepare(
            enhancer.scaled(rest, by: min(1, 2000 / Double(gray.size.longerSide))), settings: settings, engine: engine)
        let words = try engine.draft(page, expecting: .fast).lines.words
        return UprightJudge.legibleLetters(words.filter { $0.text.count >= 4 }) > Self.mostLettersOutside
    }

    /// The two pages of an open book. Nil if it is none.
    func spread(in leaf: Leaf) throws -> (spread: Spread, leaves: [Leaf])? {
        guard settings.splitSpreads, leaf.scan.isMovable, leaf.scan.existingText.isEmpty,
            let spread = try Spread(leaf.scan.image.gray, glyphs: enhancer.glyphs(in: leaf.scan.image))
        else { return nil }
        let leaves = spread.halves.map { half in
            var part = leaf
            part.framing.region = half.region
            part.scan.image = leaf.scan.image.cropped(to: half.region)
            for box in half.foreign { part.scan.image.erase(box.offset(x: -half.region.left, y: -half.region.top)) }
            return part
        }
        return (spread, leaves)
    }
}
