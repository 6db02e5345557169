import PlatenIngest
import PlatenInterop
import PlatenModel
import PlatenSystem
import Testing

@testable import TestSupport

@Suite struct TIFFKindTests {
    private static let real = "-define quantum:format=floating-point -compress Zip"
    private static let kinds =
        [6, 10, 12, 14, 16, 24, 32].flatMap { ["-type Grayscale -depth \($0)", "-type TrueColor -depth \($0)"] }
        + [16, 32, 64].flatMap { ["-type Grayscale \(real) -depth \($0)", "-type TrueColor \(real) -depth \($0)"] }
        + [8, 16].flatMap { depth in
            ["-colorspace CMYK", "-colorspace Lab", "-type Palette", "-type TrueColor"].map { "\($0) -depth \(depth)" }
        }

    /// The mean difference between the levels of a TIFF, as platen decodes it, and those of `wanted.ppm`.
    private func error(of name: String, in desk: Desk) throws -> Double {
        let input = try openInput(desk[name], settings: IngestSettings(), limits: Limits())
        let found = try input.scan(at: 0, inColor: true).image
        let wanted = try PNMImage(desk["wanted.ppm"].read()).decode()
        try #require(found.size == wanted.size)
        let pairs = zip(found.bytes, found.layout == .gray ? wanted.gray.bytes : wanted.bytes)
        return Double(pairs.reduce(0) { $0 + abs(Int($1.0) - Int($1.1)) }) / Double(found.bytes.count)
    }

    @Test(arguments: kinds) func everyDepthAndArrangementShowsTheSamePicture(kind: String) throws {
        let desk = Desk()
        let colors = kind.contains("Grayscale") ? "gray10-white" : "sienna-azure"
        try desk.run(
            "convert -size 37x21 gradient:\(colors) -fill gray20 -draw 'rectangle 20,3 33,9' -depth 8 wanted.ppm")
        // ImageMagick cannot write Lab in planes, nor packed depths in tiles. `tiffcp` cannot tile deep planes.
        let source = "convert wanted.ppm \(kind) -define tiff:rows-per-strip=5"
        var makings = ["\(source) a.tif", "\(source) b.tif; tiffcp -B -t -w 16 -l 16 -c none b.tif a.tif"]
        if !kind.contains("Lab") { makings.append("\(source) -interlace Plane a.tif") }
        if kind.hasSuffix("TrueColor -depth 16") {
            makings.append("\(source) -interlace Plane -define tiff:tile-geometry=16x16 a.tif")
        }
        for making in makings {
            try desk.run(making)
            #expect(try error(of: "a.tif", in: desk) < 4, "\(making)")
        }
    }

    @Test(arguments: [
        ("-type GrayscaleAlpha", "associated"), ("-type GrayscaleAlpha", "unassociated"),
        ("-type TrueColorAlpha", "associated"), ("-type TrueColorAlpha", "unassociated"),
        ("-colorspace CMYK", "unassociated"),
    ])
    func transparentPartsLieOnWhite(kind: String, alpha: String) throws {
        let desk = Desk()
        try desk.run(
            """
            convert -size 37x21 gradient: -background black -alpha shape a.png
            convert a.png -background white -flatten -depth 8 wanted.ppm
            convert a.png \(kind) -depth 16 -define tiff:alpha=unassociated a.tif
            # Black is the same either way, and ImageMagick 7 multiplies the alpha by itself.
            [ \(alpha) = unassociated ] || tiffset -s ExtraSamples 1 1 a.tif
            """)
        #expect(try error(of: "a.tif", in: desk) < 4)
    }

    @Test func twelveBitsInSixteenAreNotBlack() throws {
        let desk = Desk()
        try desk.run(
            """
            convert -size 37x21 gradient: -depth 8 wanted.ppm
            convert wanted.ppm -type Grayscale -evaluate multiply 0.06 -depth 16 a.tif
            """)
        #expect(try error(of: "a.tif", in: desk) < 4)
    }
}
