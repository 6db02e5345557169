/// A finished page that waits on disk for its document. Its words are loaded from a `PageStorage` when needed.
package struct SpooledPage: Sendable {
    /// A page of an input that is a PDF.
    package struct Origin: Hashable, Sendable {
        package let path: FilePath
        package let index: Int

        package init(path: FilePath, index: Int) {
            self.path = path
            self.index = index
        }
    }

    package let slot: PageSlot
    package let metadata: PageMetadata
    /// Its number in the input.
    package let sourcePage: Int
    /// Nil for a page of an image file.
    package let origin: Origin?

    package init(slot: PageSlot, metadata: PageMetadata, sourcePage: Int, origin: Origin?) {
        self.slot = slot
        self.metadata = metadata
        self.sourcePage = sourcePage
        self.origin = origin
    }

    /// Why the page has no text, as a sentence. Nil unless it failed.
    package func failure(asPage number: Int) -> String? {
        metadata.failure.map { "page \(number) has no text, because \($0)" }
    }
}

extension [SpooledPage] {
    /// A sentence for each of a document's pages that failed.
    package var failures: [String] { zip(1..., self).compactMap { $1.failure(asPage: $0) } }
}

/// Where the words and the pictures of spooled pages are.
package protocol PageStorage {
    func encodedPage(at slot: PageSlot) throws -> EncodedPage

    /// The file with the page's picture for a format.
    func picture(at slot: PageSlot, format: OutputFormat) -> FilePath
}
