import PlatenImaging
import PlatenModel

/// Rids a page of the dots and hairlines that would pass for letters, or hide them.
///
/// Where the letters can be measured in spite of the dots, `smoothingDither` blurs by their size. Where they cannot,
/// or that is too little, `removeScreens` goes first, by the pattern's own size.
struct Descreener {
    private(set) var gray: Raster
    private(set) var patches: ConnectedComponents
    private let threshold: Int

    /// Blurring takes eight bytes for each pixel, so it is done this many rows at a time.
    private static let bandHeight = 512
    /// If more marks than this pass for letters, dots may be among them.
    private static let mostLetters = 10000

    /// - Parameter threshold: The level that parts the image's ink from its paper.
    init(_ gray: Raster, threshold: Int) {
        self.gray = gray
        self.threshold = threshold
        patches = ConnectedComponents(InkRuns(gray, below: threshold))
    }

    /// Blurs fine screens into gray and evens that out, and erases the dots of coarse ones.
    mutating func removeScreens() throws {
        var areas = Halftone.areas(in: patches, on: gray.size)
        var dots = DotScreen.dots(among: patches.all, on: gray.size)
        guard !areas.isEmpty || dots.contains(true) else { return }
        let glyphs = Glyphs(among: patches.all)
        let letter = glyphs.boxes.count <= Self.mostLetters ? Int(glyphs.letterHeight ?? 0) : 0
        let dither = Dither.areas(in: patches.ink, size: gray.size, letter: letter)
        areas.removeAll { $0.radius <= Self.radius(forLetter: letter) && $0.liesMostly(in: dither) }
        if !areas.isEmpty {
            try smooth(areas)
            dots = DotScreen.dots(among: patches.all, on: gray.size)
        }
        for index in dots.indices where dots[index] {
            let box = patches.all[index].box
            dots[index] = !dither.contains { $0.covers(box) }
            // A gray dot has a pale rim.
            if dots[index] { gray.erase(box.expanded(x: 1, y: 1)) }
        }
        if dots.contains(true) { patches = ConnectedComponents(patches.ink { !dots[$1] }) }
    }

    /// The image, with the dither blurred that is finer than letters of this height.
    func smoothingDither(letter: Int) throws -> Raster {
        let areas = Dither.areas(in: patches.ink, size: gray.size, letter: letter)
        guard !areas.isEmpty else { return gray }
        var page = gray
        for area in areas {
            try page.blur(area.bands(ofHeight: Self.bandHeight), radius: Self.radius(forLetter: letter), within: area)
        }
        return try Self.withoutShading(page)
    }

    /// What lies outside the areas keeps its pixels.
    private mutating func smooth(_ areas: [Halftone.Area]) throws {
        // The old runs can be larger than the image.
        patches = ConnectedComponents(InkRuns())
        let page = gray.size.box
        for area in areas { try gray.blur(area.parts, radius: area.radius, within: page) }
        let even = try Self.withoutShading(gray)
        for part in areas.flatMap(\.parts) { gray.paste(even.cropped(to: part), at: part) }
        patches = ConnectedComponents(InkRuns(gray, below: threshold))
    }

    /// Less than half a stroke's width, so that the letters stay whole.
    private static func radius(forLetter letter: Int) -> Int { (letter / 14).clamped(to: 1...3) }

    /// Dither that is blurred is a gray panel, which is then evened out like a shadow.
    private static func withoutShading(_ blurred: Raster) throws -> Raster {
        try blurred.withEvenBackground().stretched(black: 24, white: 232)
    }
}
