import PlatenInterop
import PlatenModel

/// A TIFF file of any number of pages.
final class TIFFInput: InputFile {
    private let file: TIFFFile
    private let offsets: [UInt64]

    init(_ path: FilePath, limits: Limits) throws {
        file = try TIFFFile(reading: path)
        offsets = try file.pageOffsets(limits: limits)
    }

    var pageCount: Int { offsets.count }

    func scan(at index: Int, inColor: Bool) throws -> Scan {
        try file.move(to: offsets[index])
        return try StoredImage(
            header: file.header(), raster: file.decode(), picture: file.picture(), isLossy: file.isLossy
        ).scan
    }
}
