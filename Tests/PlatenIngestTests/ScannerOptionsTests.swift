import PlatenModel
import Testing

@testable import PlatenIngest

@Suite struct ScannerOptionsTests {
    private func arguments(
        _ list: @escaping ([String]) -> String, _ change: (inout ScannerOptions) -> Void = { _ in }
    ) throws -> String {
        var options = ScannerOptions()
        change(&options)
        return try options.arguments(list: list).joined(separator: " ")
    }

    private static func listing(_ lines: String...) -> String { lines.map { "    \($0)\n" }.joined() }

    /// Like Fujitsu's and Canon's drivers: only the feeder has a page size, which starts out as Letter and bounds
    /// the scan area, and the longest page depends on the resolution.
    private static func officeScanner(lengthDetection: String) -> ([String]) -> String {
        { arguments in
            func value(_ name: String) -> String? {
                arguments.last { $0.hasPrefix("--\(name)=") }.map { String($0.trimmingPrefix("--\(name)=")) }
            }
            let source = value("source") ?? "Flatbed"
            let isFed = source != "Flatbed"
            let width = isFed ? value("page-width") ?? "215.872" : "216"
            let height = isFed ? value("page-height") ?? "279.364" : "297"
            let resolution = value("resolution") ?? "600"
            return listing(
                "--source Flatbed|ADF Front|ADF Back|ADF Duplex [\(source)]",
                "--mode Lineart|Gray|Color [\(value("mode") ?? "Lineart")]",
                "--resolution 50..600dpi (in steps of 1) [\(resolution)]",
                "--page-width 0..221.121mm (in steps of 0.0211639) [\(isFed ? width : "inactive")]",
                "--page-height 0..\(resolution == "600" ? "876.695" : "2712.88")mm [\(isFed ? height : "inactive")]",
                "-l 0..\(width)mm (in steps of 0.0211639) [0]",
                "-t 0..\(height)mm (in steps of 0.0211639) [0]",
                "-x 0..\(width)mm (in steps of 0.0211639) [215.872]",
                "-y 0..\(height)mm (in steps of 0.0211639) [279.364]",
                "--ald[=(yes|no)] [\(value("ald") ?? lengthDetection)] [advanced]")
        }
    }

    @Test(arguments: [
        (
            listing("--source Flatbed|ADF Front|ADF Back|ADF Duplex [Flatbed]", "--mode Lineart|Gray|Color [Gray]"),
            "--source=ADF Duplex --mode=Lineart"
        ),
        (
            listing(
                "--source Flatbed|ADF [Flatbed]", "--adf-mode Simplex|Duplex [Simplex]", "--mode Binary|Gray [Gray]"),
            "--source=ADF --adf-mode=Duplex --mode=Binary"
        ),
        (
            listing("--duplex[=(yes|no)] [no]", "--mode Black & White|24bit Color [24bit Color]"),
            "--duplex=yes --mode=Black & White"
        ),
    ])
    func eachDriverIsAskedInItsOwnWords(listing: String, expected: String) throws {
        let arguments = try arguments({ _ in listing + Self.listing("--resolution 75|300dpi [75]") }) {
            $0.source = .duplex
            $0.mode = .bw
            $0.others = ["x=210", "swcrop=yes"]
        }
        #expect(arguments == expected + " --resolution=300 -x210 --swcrop=yes")
    }

    @Test func aFeederIsGivenThePageBeforeTheAreaThatDependsOnIt() throws {
        #expect(
            try arguments(Self.officeScanner(lengthDetection: "inactive"))
                == "--source=ADF Front --mode=Gray --resolution=300 --page-width=221.121 --page-height=355.6"
                + " -l0 -t0 -x221.121 -y355.6")
    }

    @Test(arguments: [(300, "2712.88"), (600, "876.695")])
    func aFeederThatFindsTheEndIsAskedForItsLongestPage(resolution: Int, length: String) throws {
        let arguments = try arguments(Self.officeScanner(lengthDetection: "no")) { $0.resolution = resolution }
        #expect(arguments.hasSuffix("--ald=yes --page-height=\(length) -l0 -t0 -x221.121 -y\(length)"))
    }

    @Test func aFlatbedIsScannedWholeAndGetsNoPageSize() throws {
        let arguments = try arguments(Self.officeScanner(lengthDetection: "no")) { $0.source = .flatbed }
        #expect(arguments == "--source=Flatbed --mode=Gray --resolution=300 -l0 -t0 -x216 -y297 --batch-count=1")
    }

    @Test(arguments: [
        (["page-height=297", "page-width=210"], "--page-height=297 --page-width=210 -l0 -t0 -x210 -y297"),
        (["y=500"], "--page-width=221.121 --page-height=2712.88 -l0 -t0 -x221.121 -y500"),
        (["ald=no"], "--ald=no --page-width=221.121 --page-height=355.6 -l0 -t0 -x221.121 -y355.6"),
    ])
    func theUsersGeometryWins(settings: [String], expected: String) throws {
        let arguments = try arguments(Self.officeScanner(lengthDetection: "no")) { $0.others = settings }
        #expect(arguments == "--source=ADF Front --mode=Gray --resolution=300 " + expected)
    }

    @Test(arguments: [("215.9", "355.6"), ("297.18", "431.8")])
    func aFeederForBannersIsAskedForTheLongestOfficePaper(width: String, length: String) throws {
        let listing = Self.listing("--source ADF [ADF]", "-x 0..\(width)mm [200]", "-y 0..5588mm [279.4]")
        #expect(try arguments { _ in listing } == "--source=ADF -x\(width) -y\(length)")
    }

    @Test(arguments: ["Flatbed", "Flatbed|Automatic Document Feeder"])
    func anOptionThatCannotBeSetIsLeftAlone(sources: String) throws {
        let listing = Self.listing(
            "--source \(sources) [inactive]", "--mode Gray|Color [Color]", "--resolution 300dpi [300] [read-only]",
            "--page-height 0..297mm [inactive]", "-x 0..216mm [inactive]", "-y 0..297mm [100]")
        #expect(try arguments { _ in listing } == "--mode=Gray -y297 --batch-count=1")
    }

    @Test func duplexIsRefusedWhereItsOptionIsInactive() {
        let listing = Self.listing("--source Flatbed|ADF [Flatbed]", "--adf-mode Simplex|Duplex [inactive]")
        let error = #expect(throws: PlatenError.self) { try arguments({ _ in listing }) { $0.source = .duplex } }
        #expect(error?.description.contains("no source `duplex`") == true)
    }
}
