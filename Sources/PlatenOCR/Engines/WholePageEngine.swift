package import PlatenImaging
package import PlatenModel

/// The strategies for an `OCREngine`: each reads the page, or parts of it, again in another layout.
package struct WholePageEngine: TextEngine {
    private let reader: any OCREngine

    package init(_ reader: any OCREngine) {
        self.reader = reader
    }

    package func read(line image: Raster) throws -> [Word] { try reader.read(image, as: .line).words }

    package func draft(_ page: EnhancedPage, expecting strategy: Strategy?) throws -> Draft {
        let pageReader = WholePageReader(engine: reader, page: page)
        let first = try pageReader.firstReading(expecting: strategy)
        return Draft(engine: reader.name, lines: first.lines, isInReadingOrder: true) {
            try pageReader.refine(first, by: $0)
        }
    }
}
