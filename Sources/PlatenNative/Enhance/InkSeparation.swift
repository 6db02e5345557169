import PlatenCore

/// A page told apart into ink and paper.
struct InkSeparation {
    /// Dark ink on even, white paper.
    let gray: Pix
    let binary: Pix
    let marks: [Box]
    let glyphs: Glyphs

    init(_ scan: Raster) throws {
        let image = try Pix(scan)
        let usual = try InkSeparation(darkInkOf: image, isBilevel: scan.isBilevel)
        // A mostly dark picture is light text on dark paper, or a small sheet on a dark table. The letters tell.
        guard image.level(rank: 0.5) < image.tones.threshold else {
            self = usual
            return
        }
        let inverted = try InkSeparation(darkInkOf: image.inverted(), isBilevel: scan.isBilevel)
        self = inverted.lettersInLines > usual.lettersInLines ? inverted : usual
    }

    private init(darkInkOf image: Pix, isBilevel: Bool) throws {
        let even = isBilevel ? image : try image.withEvenBackground()
        let tones = even.tones
        binary = try even.binarized(below: tones.hasInk ? tones.threshold : 0)
        // Stroke centres are darker than the mean of the ink, and keep their shading.
        let black = max(0, tones.ink - (tones.paper - tones.ink) / 2)
        gray = isBilevel || !tones.hasInk ? even : try even.stretched(black: black, white: tones.paper)
        marks = binary.marks
        glyphs = Glyphs(among: marks)
    }

    /// Weighted by size, since the holes in letters pass for small letters when a page is inverted.
    private var lettersInLines: Double { Double(glyphs.boxes.count) * (glyphs.letterHeight ?? 0) }
}
