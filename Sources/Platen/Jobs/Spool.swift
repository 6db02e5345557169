import PlatenCore
import PlatenNative
import PlatenSystem

/// What the export needs to know about a page beyond its result.
struct PageNotes: Sendable, Codable {
    /// The page's size before it was turned and straightened.
    let scanSize: PixelSize
    /// Tells this page from others, whatever file it is in.
    let fingerprint: String
    let type: DocumentType
    let confidence: Double
    let letters: Int
    let hadText: Bool
    /// Why the page has no text, if it failed.
    let failure: String?
    var picture: PlacedPicture?
    /// The SHA-256 of the page's picture for each format.
    var files: [String: String] = [:]

    init(_ page: Page, scanSize: PixelSize, content: [UInt8], failure: String? = nil) {
        self.scanSize = scanSize
        self.failure = failure
        // A page that nobody has seen matches no other.
        fingerprint = content.isEmpty && failure != nil ? "" : String(SHA256.of(content).prefix(32))
        (type, confidence, hadText) = (page.type, page.confidence, page.engine == Page.existingTextEngine)
        letters = page.lines.words.reduce(0) { $0 + $1.text.unicodeScalars.count }
    }

    /// The spool is not synced, so after a power cut its files may be anything.
    func hasFiles(for formats: [OutputFormat], in spool: Spool, number: Int) -> Bool {
        formats.allSatisfy { format in
            files[format.rawValue].map { $0 == (try? SHA256.of(file: spool.file(number, format.rawValue))) } ?? false
        }
    }
}

/// The folder where a document's finished pages wait for its export. It keeps memory from growing with the number
/// of pages, and lets an interrupted document go on where it stopped.
///
/// A page's file has two lines of JSON: its notes and its result.
struct Spool: Sendable, Codable {
    let folder: FilePath

    func file(_ number: Int, _ kind: String) -> FilePath { folder.appending("\(number).\(kind)") }

    func output(_ format: OutputFormat) -> FilePath { folder.appending("staged-\(format.rawValue)") }

    func store(_ page: Page, notes: PageNotes) throws {
        try store(page.number, notes: notes, result: page.json)
    }

    func store(_ number: Int, notes: PageNotes, result: [UInt8]) throws {
        try file(number, "page").writeAtomically(JSON.line(notes) + result + "\n".utf8)
    }

    /// A page that has been stored whole, or else nil.
    func page(_ number: Int) -> (page: Page, notes: PageNotes)? { try? (result(number), notes(number)) }

    func notes(_ number: Int) throws -> PageNotes { try JSON.decode(PageNotes.self, from: lines(number).notes) }

    func result(_ number: Int) throws -> Page { try JSON.decode(Page.self, from: lines(number).result) }

    func lines(_ number: Int) throws -> (notes: [UInt8], result: [UInt8]) {
        var reader = LineReader(try File(reading: file(number, "page")))
        return try (reader.next() ?? [], reader.next() ?? [])
    }

    /// Makes the folder, and clears it of all that an earlier attempt left but its good pages.
    func prepare() throws {
        try folder.makeFolder()
        for name in try folder.names() {
            let number = Int(name.description.prefix { $0 != "." })
            if number.flatMap({ try? notes($0) }).map({ $0.failure != nil }) ?? true {
                try folder.appending(name).remove()
            }
        }
    }
}
