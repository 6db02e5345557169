import PlatenCore
import PlatenNative

/// What the export needs to know about a page beyond its result.
struct PageMetadata: Sendable, Codable {
    let framing: Framing
    /// Tells this side from others, whatever file it is in.
    let fingerprint: String
    let classification: Classification
    let confidence: Double
    let letters: Int
    let hadText: Bool
    let warnings: [String]
    var role: PageRole
    /// Nil until the page has been searched for them.
    var barcodes: [String]?
    /// Why the page has no text, if it failed.
    var failure: String?
    /// Whether the same side has a second page.
    var hasSecond = false
    var picture: PlacedPicture?
    /// The SHA-256 of the page's picture for each format.
    var files: [String: String] = [:]

    init(_ page: Page, framing: Framing, fingerprint: String) {
        self.framing = framing
        self.fingerprint = fingerprint
        classification = Classification(type: page.type, confidence: page.typeConfidence, reasons: page.typeReasons)
        (confidence, hadText, warnings) = (page.confidence, page.engine == Page.existingTextEngine, page.warnings)
        letters = page.lines.words.reduce(0) { $0 + $1.text.unicodeScalars.count }
        role = page.blank ? .blank : .content
    }

    static func fingerprint(of content: [UInt8]) -> String { String(SHA256.of(content).prefix(32)) }

    mutating func noteBarcodes(of page: Page, pipeline: Pipeline) {
        guard pipeline.readsBarcodes else { return }
        (barcodes, role) = (page.barcodes.map(\.text), page.role(separatorText: pipeline.ingest.separatorText))
    }

    /// A file that cannot be read is made again, as is one that a power cut has garbled.
    func hasFiles(for formats: [OutputFormat], in spool: Spool, at slot: PageSlot) -> Bool {
        formats.allSatisfy { format in
            files[format.rawValue].map { $0 == (try? SHA256.of(file: spool.file(slot, format.rawValue))) } ?? false
        }
    }
}
