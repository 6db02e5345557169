import PlatenExport
import PlatenInterop
package import PlatenModel
import PlatenSystem

/// The files of `samples/`: each scan, and beside it its true text.
package enum SampleSet {
    package static func write(to folder: FilePath) throws {
        try folder.makeFolder()
        func save(_ name: String, _ format: OutputFormat, _ sheet: Sheet, wear: (Raster) throws -> Raster = { $0 })
            throws
        {
            let scan = try wear(sheet.raster).simplified
            try scan.write(format, to: folder.appending("\(name).\(format.suffix)"), dpi: sheet.dpi)
            try folder.appending(name + ".txt").write(Array(sheet.text.utf8))
        }
        try save("letter-clean", .png, .letter()) { $0.blackAndWhite }
        try save("letter-skewed", .jpeg, .letter(dpi: 150)) {
            try $0.gray.laid(degrees: 2.5).aged(shadow: 0.3, grain: 6)
        }
        try save("letter-poor", .jpeg, .letter(dpi: 100)) {
            try $0.gray.laid(degrees: -4).blurred(pixels: 1.35).aged(ink: 110, paper: 215, shadow: 0.45, grain: 14)
        }
        try save("form-faxed", .tiff, .form()) { try $0.laid(degrees: -1.2).speckled(1500).blackAndWhite }
        try save("receipt-faded", .jpeg, .receipt()) {
            try $0.gray.laid(degrees: 1).aged(ink: 120, paper: 235, grain: 8)
        }
        try save("card-sideways", .jpeg, .businessCard()) { try $0.laid(quarterTurns: 1) }
        try save("identity-card", .jpeg, .identityCard())
        try save("poster", .jpeg, .poster())
        try saveReport(in: folder)
    }

    /// Two pages, of which the second was fed upside down.
    private static func saveReport(in folder: FilePath) throws {
        let sheets = [
            Sheet.report(heading: "Water in the Community Orchard", paragraphs: Array(Prose.report[..<4])),
            Sheet.report(heading: "Recommendations", paragraphs: Array(Prose.report[4...])),
        ]
        let writer = try TIFFWriter(folder.appending("report.tiff"))
        for (index, sheet) in sheets.enumerated() {
            try writer.add(sheet.raster.laid(quarterTurns: 2 * index, degrees: 0.6).blackAndWhite, dpi: sheet.dpi)
        }
        try writer.finish()
        try folder.appending("report.txt").write(Array(sheets.map(\.text).joined().utf8))
    }
}
