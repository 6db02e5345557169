import Platen
import PlatenInterop
import PlatenModel
import PlatenSystem
import Testing

@testable import PlatenIngest
@testable import TestSupport

/// A parser that traps ends the test run, and one that hangs passes the time limit.
@Suite(.timeLimit(.minutes(5))) struct MutationTests {
    /// Feeds spoiled copies of `seed` to `parse`, and returns how many it accepted and how many it refused.
    private func mutate(_ seed: [UInt8], rounds: Int = 1500, parse: ([UInt8]) throws -> Void) throws -> (
        accepted: Int, refused: Int
    ) {
        try parse(seed)
        var random = SeededGenerator(seed: UInt64(seed.count))
        var refused = 0
        for _ in 0..<rounds {
            var bytes = seed
            for _ in 0...Int.random(in: 0...3, using: &random) where !bytes.isEmpty {
                let at = Int.random(in: 0..<min(bytes.count, Bool.random(using: &random) ? 80 : .max), using: &random)
                let span = at..<min(bytes.count, at + .random(in: 1...8, using: &random))
                switch Int.random(in: 0..<7, using: &random) {
                case 0: bytes.removeSubrange(at...)
                case 1: bytes.removeSubrange(span)
                case 2: bytes.insert(contentsOf: bytes[span], at: at)
                case 3:
                    bytes.replaceSubrange(
                        span,
                        with: repeatElement([0, 0xFF, 0x7F, 0x39].randomElement(using: &random)!, count: span.count))
                default: bytes[at] = .random(in: 0...255, using: &random)
                }
            }
            if (try? parse(bytes)) == nil { refused += 1 }
        }
        return (rounds - refused, refused)
    }

    @Test(arguments: [
        "png:", "png8:", "jpg:", "gif:", "webp:", "-define webp:lossless=true webp:", "pbm:", "-compress None pgm:",
        "ppm:",
        "bmp2:", "-type Palette -compress RLE bmp3:", "-alpha on bmp:", "-monochrome bmp3:", "jp2:", "j2k:", "heic",
    ])
    func noImageHeaderBreaksItsParser(format: String) throws {
        let desk = Desk()
        let source = "convert -size 16x16 gradient:navy-ivory -depth 8 -density 300"
        try desk.run(format == "heic" ? "\(source) png24:a.png; heif-enc a.png -o seed" : "\(source) \(format)seed")
        var limits = Limits()
        limits.megapixels = 0.01
        let counts = try mutate(desk["seed"].read()) { bytes in
            switch FileFormat(sniffing: bytes) {
            case .png: _ = try PNGFile(bytes).picture?.layout.dictionary(profileObject: nil)
            case .jpeg: _ = try JPEGFile(stacking: [JPEGFile(bytes), JPEGFile(bytes)])?.picture
            case .gif: _ = try GIFFile(bytes, isWhole: true)
            case .webp: _ = try WebPFile(bytes)
            case .jpeg2000: _ = try JPEG2000File(bytes).header.squaredSize.area
            case .heic: _ = try HEICFile(bytes)
            case .bmp:
                try limits.admit(BMPImage(bytes).header.squaredSize)
                _ = try BMPImage(bytes).decode()
            case .pnm:
                try limits.admit(PNMImage(bytes).header.squaredSize)
                _ = try PNMImage(bytes).decode()
            default: throw FileFormat.refusal(of: bytes)
            }
        }
        #expect(counts.accepted > 0 && counts.refused > 0)
    }

    @Test func noEXIFBlockBreaksItsParser() throws {
        let entries: [UInt8] = [1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0, 1, 0x1A, 0, 5, 0, 0, 0, 1, 0, 0, 0, 34]
        var turned = 0
        _ = try mutate(Array("MM\0*".utf8) + [0, 0, 0, 8, 0, 2] + entries + [0, 0, 1, 44, 0, 0, 0, 1]) { bytes in
            var header = try ImageHeader(width: 4, height: 4)
            header.apply(exif: bytes[...])
            turned += header.orientation.quarterTurns
        }
        #expect(turned > 0)
    }

    @Test func noWordTableDateOrPageRangeBreaksItsParser() throws {
        let row = "5\t1\t0\t0\t0\t0\t56.69\t58.45\t28.01\t11.10\t100\tمرحبا12\n"
        var found = 0
        _ = try mutate(Array((row + row).utf8)) { found += WordTable.lines(in: $0).count }
        _ = try mutate(Array("D:20310417093000+02'00'".utf8)) {
            found += Timestamp(pdf: String(decoding: $0, as: UTF8.self))?.pdf.count ?? 0
        }
        _ = try mutate(Array("1-3,7,10-".utf8)) {
            found += PageSelection(String(decoding: $0, as: UTF8.self))?.indices(of: 20).count ?? 0
        }
        #expect(found > 0)
    }

    @Test func noPipelineBreaksItsLoader() throws {
        let desk = Desk()
        let counts = try mutate(Array(Pipeline().yaml.utf8), rounds: 500) { bytes in
            try desk["p.yaml"].write(bytes)
            _ = try Pipeline(loading: desk["p.yaml"])
        }
        #expect(counts.accepted > 0 && counts.refused > 0)
    }

    @Test func noPageContentBreaksItsInterpreter() throws {
        let desk = Desk()
        let content = "q 0 0 9 9 re W n 9 0 0 9 0 0 cm /Im Do /F Do Q BT 3 Tr (a) Tj ET"
        var pipeline = Pipeline()
        pipeline.limits.megapixels = 0.01
        let counts = try mutate(Array(content.utf8), rounds: 150) { bytes in
            let form = PDFDraft.stream("/F Do", "/Subtype /Form /BBox [0 0 1 1]")
            let draft = PDFDraft(
                page: "/MediaBox [0 0 9 9]", forms: "/F 5 0 R", content: String(decoding: bytes, as: UTF8.self),
                raster: Raster(white: PixelSize(width: 4, height: 4)), objects: [form])
            try desk.write("a.pdf", draft)
            _ = try openInput(desk["a.pdf"], settings: pipeline.ingest, limits: pipeline.limits).scan(
                at: 0, inColor: false)
        }
        #expect(counts.accepted > 0)
    }
}
