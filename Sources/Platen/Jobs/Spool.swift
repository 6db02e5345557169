import PlatenCore
import PlatenSystem

/// Which page: of which scanned side, counted from 1, and whether the second of an open book.
struct PageSlot: Hashable, Sendable, Codable {
    let side: Int
    var isSecond = false
}

/// The folder where a document's finished pages wait for its export. It keeps memory from growing with the number
/// of pages, and lets an interrupted document go on where it stopped.
///
/// A page's file has three lines of JSON: its notes, its result and its text.
struct Spool: Sendable, Codable {
    let folder: FilePath

    func file(_ slot: PageSlot, _ kind: String) -> FilePath {
        folder.appending("\(slot.side).\(slot.isSecond ? "second." : "")\(kind)")
    }

    func output(_ format: OutputFormat, document: Int) -> FilePath {
        folder.appending("staged-\(document)-\(format.rawValue)")
    }

    /// It does not wait for the disk. What a power cut garbles is found out when it is read, and made again.
    func store(_ slot: PageSlot, notes: PageMetadata, page: EncodedPage) throws {
        try DeferredErrors.check()
        try file(slot, "page").writeAtomically(Self.lines(notes, page), durably: false)
    }

    static func lines(_ notes: PageMetadata, _ page: EncodedPage) throws -> [UInt8] {
        try JSON.line(notes) + page.json + "\n".utf8 + JSON.line(page.text)
    }

    /// Nil at the end, and where the lines are damaged. A block that never reached the disk reads as zeros.
    static func nextPage(from reader: inout LineReader) throws -> (PageMetadata, EncodedPage)? {
        guard let first = try reader.next(), let json = try reader.next(), let last = try reader.next(),
            !json.hasZeroByte,
            let notes = try? JSON.decode(PageMetadata.self, from: first),
            let text = try? JSON.decode(String.self, from: last)
        else { return nil }
        return (notes, EncodedPage(json: json, text: text))
    }

    /// The pages of a side.
    func notes(ofSide side: Int) throws -> [(slot: PageSlot, notes: PageMetadata)] {
        let (first, second) = (PageSlot(side: side), PageSlot(side: side, isSecond: true))
        let notes = try notes(first)
        return try [(first, notes)] + (notes.hasSecond ? [(second, self.notes(second))] : [])
    }

    func result(_ slot: PageSlot) throws -> Page { try JSON.decode(Page.self, from: page(slot).json) }

    func page(_ slot: PageSlot) throws -> EncodedPage { try read(slot).1 }

    func holds(side: Int) throws -> Bool { try file(PageSlot(side: side), "page").isPresent() }

    private func notes(_ slot: PageSlot) throws -> PageMetadata {
        var reader = LineReader(try File(reading: file(slot, "page")))
        guard let notes = try reader.next().flatMap({ try? JSON.decode(PageMetadata.self, from: $0) }) else {
            throw damage(at: slot)
        }
        return notes
    }

    private func read(_ slot: PageSlot) throws -> (PageMetadata, EncodedPage) {
        var reader = LineReader(try File(reading: file(slot, "page")))
        guard let page = try Self.nextPage(from: &reader) else { throw damage(at: slot) }
        return page
    }

    private func damage(at slot: PageSlot) -> PlatenError {
        PlatenError(
            .environment, path: file(slot, "page"), "the disk gave back other bytes than were written",
            remedy: "check the disk")
    }

    /// Makes the folder, and clears it of all that an earlier attempt left but its good sides.
    func prepare() throws {
        try folder.makeSubfolder()
        for (side, names) in Dictionary(grouping: try folder.names(), by: { Int($0.description.prefix { $0 != "." }) })
        where !(side.map(isSound) ?? false) {
            for name in names { try folder.appending(name).remove() }
        }
    }

    private func isSound(side: Int) -> Bool {
        (try? notes(ofSide: side).allSatisfy { try read($0.slot).0.failure == nil }) == true
    }
}

extension Page {
    var stored: EncodedPage { EncodedPage(json: json, text: text) }
}
