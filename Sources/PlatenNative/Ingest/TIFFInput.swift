import PlatenCore

final class TIFFInput: InputFile {
    private let file: TIFFFile
    private let offsets: [UInt64]

    init(_ path: FilePath, size: Int, limits: Pipeline.Limits) throws {
        file = try TIFFFile(reading: path)
        offsets = try file.pageOffsets(limits: limits, fileSize: size)
    }

    var pageCount: Int { offsets.count }

    func page(at index: Int, inColor: Bool, scratch: FilePath) throws -> InputPage {
        try file.move(to: offsets[index])
        return try StoredImage(
            header: file.header(), raster: file.decode(), picture: file.picture(), isLossy: file.isLossy
        ).page
    }
}
