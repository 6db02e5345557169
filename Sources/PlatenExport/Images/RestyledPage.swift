import PlatenImaging
import PlatenInterop
import PlatenModel

/// A page on white paper. If it is to be compact, it has no more tones and pixels than its content needs.
struct RestyledPage {
    let image: Raster
    private let quality: ImageQuality
    private let isCompact: Bool

    /// A stamp or a signature covers more of a page than this; colour fringes and specks cover less.
    private static let leastColorShare = 0.0004
    /// A photograph or a shaded panel covers more of a page than this.
    private static let leastShadeShare = 0.01
    /// Letters lower than this many pixels lose their shape in black and white.
    private static let lowestBilevelLetter = 20.0

    init(_ scan: consuming Raster, page: Page, isCompact: Bool, quality: ImageQuality) throws {
        self.quality = quality
        self.isCompact = isCompact
        guard !scan.isBilevel else {
            image = scan
            return
        }
        let size = scan.size
        // Each step takes the pixels over from the last, so that they are held only once.
        var even = consume scan
        let hasColor = even.layout == .color ? try even.withPix(Self.hasColor) : false
        if hasColor {
            try even.withPix { try $0.whitenPaper() }
        } else {
            even = try even.gray.withEvenBackground()
        }
        let evenGray = even.gray
        let tones = InkAndPaperLevels(evenGray)
        let clean = (consume even).stretched(black: (tones.ink ?? 0) / 2, white: max(200, tones.paper))
        guard isCompact else {
            image = clean
            return
        }
        let gray = try Pix(evenGray)
        // A word's box is about a third higher than its median letter.
        let letter = page.lines.words.map { Double($0.box.height) * 0.75 }.quantile(0.25) ?? page.dpi / 12
        // Print that is hard to read, or faint in places, would break up under a threshold.
        let isPlain =
            try !hasColor && tones.ink != nil && page.confidence >= 0.8 && !Self.hasShades(gray, tones: tones)
            && !Self.hasFaintStrokes(gray, tones: tones)
        let smallest = isPlain ? max(quality.letterHeight * 1.5, Self.lowestBilevelLetter) : quality.letterHeight
        let scale = min(smallest / max(letter, 1), isPlain ? max(1, min(2, Self.lowestBilevelLetter / letter)) : 1)
        let target = size.scaled(by: max(scale, min(1, 100 / page.dpi)))
        if isPlain {
            image = try gray.scaled(to: target).binarized(below: tones.threshold).raster()
        } else {
            image = try (consume clean).scaled(to: target)
        }
    }

    consuming func picture() throws -> Picture {
        if image.isBilevel { return try PictureEncoder.bilevel(image) }
        let jpegQuality = quality.jpegQuality - (isCompact ? 15 : 0)
        let pixels = image
        _ = consume self
        return try PictureEncoder.jpeg(consume pixels, quality: jpegQuality)
    }

    /// Judged at a low resolution, where the fringes of black letters cancel out.
    private static func hasColor(_ scan: Pix) throws -> Bool {
        let small = try scan.scaled(to: scan.size.scaled(by: min(0.5, 600 / Double(scan.size.shorterSide))))
        return try small.coloredPixels().inkShare >= leastColorShare
    }

    /// Whether a noticeable part of the marks is too pale to pass the threshold, and is no mere edge of one that does.
    private static func hasFaintStrokes(_ gray: Pix, tones: InkAndPaperLevels) throws -> Bool {
        let ink = try gray.binarized(below: tones.threshold)
        let pale = try gray.binarized(below: (tones.threshold + 2 * tones.paper) / 3).opened(width: 2, height: 2)
        return try pale.combined(with: ink.thickened(), as: .subtraction).inkShare > ink.inkShare / 50
    }

    /// Whether there are areas, wider than any stroke, that are neither ink nor paper.
    private static func hasShades(_ gray: Pix, tones: InkAndPaperLevels) throws -> Bool {
        let shades = try gray.binarized(below: tones.paper - 30).combined(
            with: gray.binarized(below: 50), as: .subtraction)
        let side = max(5, gray.size.shorterSide / 250)
        return try shades.opened(width: side, height: side).inkShare >= leastShadeShare
    }
}

extension ImageQuality {
    /// The height in pixels down to which `compact` shrinks the smaller letters of a gray or colour page.
    fileprivate var letterHeight: Double {
        switch self {
        case .low: 10
        case .medium: 14
        case .high: 22
        }
    }
}
