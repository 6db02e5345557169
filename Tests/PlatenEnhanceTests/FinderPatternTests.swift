import PlatenInterop
import PlatenModel
import Testing

@testable import PlatenEnhance
@testable import PlatenIngest
@testable import TestSupport

@Suite struct FinderPatternTests {
    @Test(arguments: 0..<4) func textHasNone(page: Int) {
        #expect(!FinderPatterns.arePresent(in: Pages[page].raster))
    }

    /// The sizes are percentages of ten pixels to a module.
    @Test(arguments: [22, 26, 35, 60, 120], ["", "-blur 0x0.8", "-threshold 35%", "+level 30%,70%", "-shear 12x0"])
    func everyCodeThatTheFullSearchReadsIsFoundByTheQuickOne(size: Int, wear: String) throws {
        let desk = Desk()
        try desk.run("zint -b QRCODE -d 'BCD 002 1 SCT Quince Joinery EUR41.20' --scale 5 -o code.png")
        for degrees in [0, 7, 45] {
            try desk.run(
                """
                convert code.png -background white -rotate \(degrees) -resize \(size)% -gravity center -extent 640x640 \
                    \(wear) -depth 8 code.pgm
                """)
            let image = try PNMImage(desk["code.pgm"].read()).decode()
            let page = Page(number: 1, size: image.size, dpi: 200)
            let all = try BarcodeFinder.barcodes(in: image, on: page)
            #expect(try BarcodeFinder.qrCodes(in: image, on: page) == all, "\(degrees)°")
            if wear.isEmpty, size > 30, degrees < 45 { #expect(all.count == 1) }
        }
    }
}
