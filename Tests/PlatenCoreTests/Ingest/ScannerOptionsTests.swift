import Testing

@testable import PlatenCore

@Suite struct ScannerOptionsTests {
    @Test(arguments: [
        (
            "    --source Flatbed|ADF Front|ADF Back|ADF Duplex [Flatbed]\n    --mode Lineart|Gray|Color [Gray]",
            "--source=ADF Duplex;--mode=Lineart"
        ),
        (
            "    --source Flatbed|ADF [Flatbed]\n    --adf-mode Simplex|Duplex [Simplex]\n    --mode Binary|Gray [Gray]",
            "--source=ADF;--adf-mode=Duplex;--mode=Binary"
        ),
        (
            "    --duplex[=(yes|no)] [no]\n    --mode Black & White|24bit Color [24bit Color]",
            "--duplex=yes;--mode=Black & White"
        ),
    ])
    func eachDriverIsAskedInItsOwnWords(listing: String, expected: String) throws {
        var options = ScannerOptions()
        (options.source, options.mode, options.others) = (.duplex, .bw, ["x=210", "swcrop=yes"])
        #expect(
            try options.arguments(for: listing).joined(separator: ";") == expected
                + ";--resolution=300;-x210;--swcrop=yes")
    }
}
