import PlatenModel
import Testing

@testable import PlatenEnhance
@testable import PlatenImaging
@testable import PlatenInterop
@testable import TestSupport

/// The ways in which a large image is handled in parts give what handling it whole would.
@Suite struct LargeImageTests {
    private func noise(width: Int, height: Int, layout: Raster.Layout = .color) -> Raster {
        var random = SeededGenerator(seed: 1)
        var image = Raster(white: PixelSize(width: width, height: height), layout: layout)
        for index in image.bytes.indices where layout == .gray || index % 4 != 3 {
            image.bytes[index] = UInt8(truncatingIfNeeded: random.next())
        }
        return image
    }

    @Test(arguments: 0..<4, [false, true]) func aColourImageIsTurnedByChannels(turns: Int, isMirrored: Bool) throws {
        let image = noise(width: 37, height: 22)
        let orientation = Orientation(quarterTurns: turns, isMirrored: isMirrored)
        #expect(try image.oriented(orientation) == Pix(image).oriented(orientation).raster())
    }

    @Test func warpingKeepsEachChannelInItsPlace() throws {
        let image = noise(width: 37, height: 22)
        let window = Box(left: 3, top: 2, right: 33, bottom: 20)
        #expect(image.warpedByChannels(to: window.size, by: .shift(x: -3, y: -2)) == image.cropped(to: window))
    }

    @Test func aLentImageIsSeenAndComesBackUnchanged() throws {
        let original = noise(width: 37, height: 22)
        var image = original
        #expect(try image.withPix { try $0.raster() } == original)
        #expect(image == original)
    }

    @Test func blurringInBandsLeavesNoSeam() throws {
        var image = noise(width: 50, height: 90, layout: .gray)
        let whole = try Pix(image).smoothed(radius: 2).smoothed(radius: 2).raster()
        let bounds = image.size.box
        try image.blur(bounds.bands(ofHeight: 25), radius: 2, within: bounds)
        #expect(image == whole)
    }

    @Test(arguments: [1, 300]) func noiseThatDoesNotCompressFitsItsPNG(width: Int) throws {
        let image = noise(width: width, height: 400)
        let file = try Pix(image).png()
        #expect(try PNGFile(file).decode(file) == image)
    }

    @Test func aTIFFOfSeveralStripsIsWrittenAndCopiedWhole() throws {
        let desk = Desk()
        let part = noise(width: 40, height: 1100)
        var image = Raster(white: PixelSize(width: 2000, height: 1100), layout: .color)
        image.paste(part, at: part.size.box)
        try image.write(.tiff, to: desk["page.tiff"], dpi: 300)
        try TIFFWriter(desk["copy.tiff"]).copyPage(of: desk["page.tiff"])
        let copy = try TIFFFile(reading: desk["copy.tiff"])
        #expect(copy.stripOrTileCount == 2)
        let isSame = try copy.decode() == image
        #expect(isSame)
    }
}
