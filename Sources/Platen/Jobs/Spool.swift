import PlatenCore
import PlatenNative
import PlatenSystem

/// Which page: of which scanned side, counted from 1, and whether the second of an open book.
struct Slot: Hashable, Sendable, Codable {
    let side: Int
    var isSecond = false
}

/// What the export needs to know about a page beyond its result.
struct PageNotes: Sendable, Codable {
    let framing: Framing
    /// Tells this side from others, whatever file it is in.
    let fingerprint: String
    let classification: Classification
    let confidence: Double
    let letters: Int
    let hadText: Bool
    let warnings: [String]
    var role: Stack.Role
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
        (barcodes, role) = (page.barcodes.map(\.text), page.role(in: pipeline))
    }

    /// The spool is not synced, so after a power cut its files may be anything.
    func hasFiles(for formats: [OutputFormat], in spool: Spool, at slot: Slot) -> Bool {
        formats.allSatisfy { format in
            files[format.rawValue].map { $0 == (try? SHA256.of(file: spool.file(slot, format.rawValue))) } ?? false
        }
    }
}

/// The folder where a document's finished pages wait for its export. It keeps memory from growing with the number
/// of pages, and lets an interrupted document go on where it stopped.
///
/// A page's file has three lines of JSON: its notes, its result and its text.
struct Spool: Sendable, Codable {
    let folder: FilePath

    func file(_ slot: Slot, _ kind: String) -> FilePath {
        folder.appending("\(slot.side).\(slot.isSecond ? "second." : "")\(kind)")
    }

    func output(_ format: OutputFormat, document: Int) -> FilePath {
        folder.appending("staged-\(document)-\(format.rawValue)")
    }

    func store(_ slot: Slot, notes: PageNotes, page: StoredPage) throws {
        try file(slot, "page").writeAtomically(Self.lines(notes, page))
    }

    static func lines(_ notes: PageNotes, _ page: StoredPage) throws -> [UInt8] {
        try JSON.line(notes) + page.json + "\n".utf8 + JSON.line(page.text)
    }

    /// Nil at the end, and where the lines are damaged.
    static func nextPage(from reader: inout LineReader) throws -> (PageNotes, StoredPage)? {
        guard let first = try reader.next(), let json = try reader.next(), let last = try reader.next(),
            let notes = try? JSON.decode(PageNotes.self, from: first),
            let text = try? JSON.decode(String.self, from: last)
        else { return nil }
        return (notes, StoredPage(json: json, text: text))
    }

    /// The pages of a side.
    func notes(ofSide side: Int) throws -> [(slot: Slot, notes: PageNotes)] {
        let (first, second) = (Slot(side: side), Slot(side: side, isSecond: true))
        let notes = try notes(first)
        return try [(first, notes)] + (notes.hasSecond ? [(second, self.notes(second))] : [])
    }

    func result(_ slot: Slot) throws -> Page { try JSON.decode(Page.self, from: page(slot).json) }

    func page(_ slot: Slot) throws -> StoredPage { try read(slot).1 }

    private func notes(_ slot: Slot) throws -> PageNotes { try read(slot).0 }

    private func read(_ slot: Slot) throws -> (PageNotes, StoredPage) {
        var reader = LineReader(try File(reading: file(slot, "page")))
        guard let page = try Self.nextPage(from: &reader) else { throw StageFailure("a page in the spool is damaged") }
        return page
    }

    /// Makes the folder, and clears it of all that an earlier attempt left but its good pages.
    func prepare() throws {
        try folder.makeFolder()
        for name in try folder.names() {
            let side = Int(name.description.prefix { $0 != "." })
            if side.flatMap({ try? notes(Slot(side: $0)) }).map({ $0.failure != nil }) ?? true {
                try folder.appending(name).remove()
            }
        }
    }
}

extension Page {
    var stored: StoredPage { StoredPage(json: json, text: text) }
}
