import PlatenImaging
import PlatenInterop
import PlatenModel

/// The strategies for an `OCREngine`: each reads the page, or parts of it, again in another layout.
struct WholePageEngine: TextEngine {
    private let reader: any OCREngine

    init(_ reader: any OCREngine) {
        self.reader = reader
    }

    func read(line image: Raster) throws -> [Word] { try reader.read(image, as: .line).words }

    func draft(_ page: EnhancedPage, expecting strategy: Strategy?) throws -> Draft {
        let pageReader = WholePageReader(engine: reader, page: page)
        let first = try pageReader.firstReading(expecting: strategy)
        return Draft(engine: reader.name, lines: first.lines, isInReadingOrder: true) {
            try pageReader.refine(first, by: $0)
        }
    }
}
