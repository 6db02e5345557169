import PlatenImaging
import PlatenModel

/// Rids a page of the dots and hairlines that would pass for letters, or hide them.
///
/// Where the letters can be measured in spite of the dots, `smoothingDither` blurs by their size. Where they cannot,
/// or that is too little, `removeScreens` goes first, by the pattern's own size.
struct Descreener {
    private(set) var gray: Raster
    private(set) var components: ConnectedComponents
    private let threshold: Int

    /// Blurring takes eight bytes for each pixel, so it is done this many rows at a time.
    private static let bandHeight = 512
    /// If more marks than this pass for letters, dots may be among them.
    private static let mostLetters = 10000
    /// In letter heights. A blur of less than half a stroke's width leaves the letters whole.
    private static let blurRadius = Ratio(1, 14)
    /// In pixels. No dither is so coarse that it needs more.
    private static let blurRadii = 1...3
    /// Blurred ink is not quite black, and blurred paper not quite white. These levels are made so again.
    private static let blurredBlack = 24
    private static let blurredWhite = 232

    /// - Parameter threshold: The level that parts the image's ink from its paper.
    init(_ gray: Raster, threshold: Int) {
        self.gray = gray
        self.threshold = threshold
        components = ConnectedComponents(InkRuns(gray, below: threshold))
    }

    /// Blurs fine screens into gray and evens that out, and erases the dots of coarse ones.
    mutating func removeScreens() throws {
        var areas = Halftone.areas(in: components, on: gray.size)
        var dots = DotScreen.dots(among: components.all, on: gray.size)
        guard !areas.isEmpty || dots.contains(true) else { return }
        let glyphs = Glyphs(among: components.all)
        let letterHeight = glyphs.boxes.count <= Self.mostLetters ? Int(glyphs.letterHeight ?? 0) : 0
        let dither = Dither.areas(in: components.ink, size: gray.size, letterHeight: letterHeight)
        areas.removeAll { $0.radius <= Self.radius(forLetterHeight: letterHeight) && $0.liesMostly(in: dither) }
        if !areas.isEmpty {
            try smooth(areas)
            dots = DotScreen.dots(among: components.all, on: gray.size)
        }
        for index in dots.indices where dots[index] {
            let box = components.all[index].box
            dots[index] = !dither.contains { $0.covers(box) }
            // A gray dot has a pale rim.
            if dots[index] { gray.erase(box.expanded(x: 1, y: 1)) }
        }
        if dots.contains(true) { components = ConnectedComponents(components.ink { !dots[$1] }) }
    }

    /// The image, with the dither blurred that is finer than letters of this height.
    func smoothingDither(letterHeight: Int) throws -> Raster {
        let areas = Dither.areas(in: components.ink, size: gray.size, letterHeight: letterHeight)
        guard !areas.isEmpty else { return gray }
        var page = gray
        let radius = Self.radius(forLetterHeight: letterHeight)
        for area in areas { try page.blur(area.bands(ofHeight: Self.bandHeight), radius: radius, within: area) }
        return try Self.withoutShading(page)
    }

    /// What lies outside the areas keeps its pixels.
    private mutating func smooth(_ areas: [Halftone.Area]) throws {
        // The old runs can be larger than the image.
        components = ConnectedComponents(InkRuns())
        let page = gray.size.box
        for area in areas { try gray.blur(area.parts, radius: area.radius, within: page) }
        let even = try Self.withoutShading(gray)
        for part in areas.flatMap(\.parts) { gray.paste(even.cropped(to: part), at: part) }
        components = ConnectedComponents(InkRuns(gray, below: threshold))
    }

    private static func radius(forLetterHeight height: Int) -> Int { blurRadius.of(height).clamped(to: blurRadii) }

    /// Dither that is blurred is a gray panel, which is then evened out like a shadow.
    private static func withoutShading(_ blurred: Raster) throws -> Raster {
        try blurred.withEvenBackground().stretched(black: blurredBlack, white: blurredWhite)
    }
}
