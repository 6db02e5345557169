import PlatenCore
import PlatenSystem

/// Which page: of which scanned side, counted from 1, and whether the second of an open book.
struct Slot: Hashable, Sendable, Codable {
    let side: Int
    var isSecond = false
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

    private func notes(_ slot: Slot) throws -> PageNotes {
        var reader = LineReader(try File(reading: file(slot, "page")))
        guard let notes = try reader.next().flatMap({ try? JSON.decode(PageNotes.self, from: $0) }) else {
            throw Self.damage
        }
        return notes
    }

    private static let damage = StageFailure("a page in the spool is damaged")

    private func read(_ slot: Slot) throws -> (PageNotes, StoredPage) {
        var reader = LineReader(try File(reading: file(slot, "page")))
        guard let page = try Self.nextPage(from: &reader) else { throw Self.damage }
        return page
    }

    /// Makes the folder, and clears it of all that an earlier attempt left but its good pages.
    func prepare() throws {
        try folder.makeFolder()
        for name in try folder.names() {
            let side = Int(name.description.prefix { $0 != "." })
            if side.flatMap({ try? read(Slot(side: $0)).0 }).map({ $0.failure != nil }) ?? true {
                try folder.appending(name).remove()
            }
        }
    }
}

extension Page {
    var stored: StoredPage { StoredPage(json: json, text: text) }
}
