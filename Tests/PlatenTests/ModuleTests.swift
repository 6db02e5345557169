import PlatenModel
import Testing

@testable import TestSupport

/// The package manager lets a module import one that it has not declared, so the rule is kept here.
@Suite struct ModuleTests {
    private func imports(of module: String) throws -> Set<String> {
        let lines = try Desk().run("grep -rhoP '\\bimport \\K\\w+$' '\(Desk.repository)/Sources/\(module)'")
        return Set(lines.split(separator: "\n").map(String.init))
    }

    @Test(arguments: ["Ingest", "Enhance", "OCR", "Layout", "Extraction", "Export", "Store"])
    func noStageImportsAnother(stage: String) throws {
        let own = try imports(of: "Platen" + stage).filter { $0.hasPrefix("Platen") }
        #expect(own.contains("PlatenModel"))
        #expect(own.subtracting(["PlatenModel", "PlatenSystem", "PlatenInterop", "PlatenImaging", "PlatenPDF"]) == [])
    }

    @Test func theModelImportsNoCLibraryAndNothingOfPlatens() throws {
        #expect(try imports(of: "PlatenModel").subtracting(["Glibc", "FoundationEssentials", "Synchronization"]) == [])
    }
}
