import PlatenInterop
package import PlatenModel
import PlatenSystem

/// The folder where an input's finished pages wait for its export. It keeps memory from growing with the number
/// of pages, and lets an interrupted input go on where it stopped.
///
/// A page's file has three lines of JSON: its `PageRecord`, its result and its text.
package struct Spool: Sendable, Codable, PageStorage {
    package let folder: FilePath

    package init(folder: FilePath) {
        self.folder = folder
    }

    package func picture(at slot: PageSlot, format: OutputFormat) -> FilePath { file(slot, format.rawValue) }

    private func file(_ slot: PageSlot, _ kind: String) -> FilePath {
        folder.appending("\(slot.side).\(slot.isSecond ? "second." : "")\(kind)")
    }

    /// It does not wait for the disk. What a power cut garbles is found out when it is read, and made again.
    package func store(_ slot: PageSlot, metadata: PageMetadata, page: EncodedPage) throws {
        try DeferredErrors.check()
        try file(slot, "page").writeAtomically(Self.lines(metadata, page), durably: false)
    }

    package static func lines(_ metadata: PageMetadata, _ page: EncodedPage) throws -> [UInt8] {
        try JSON.line(PageRecord(metadata)) + page.json + "\n".utf8 + JSON.line(page.text)
    }

    /// Nil at the end, and where the lines are damaged. A block that never reached the disk reads as zeros.
    static func nextPage(from reader: inout LineReader) throws -> (PageMetadata, EncodedPage)? {
        guard let first = try reader.next(), let json = try reader.next(), let last = try reader.next(),
            !json.hasZeroByte,
            let metadata = try? JSON.decode(PageRecord.self, from: first).metadata,
            let text = try? JSON.decode(String.self, from: last)
        else { return nil }
        return (metadata, EncodedPage(json: json, text: text))
    }

    /// The pages of a side.
    package func metadata(ofSide side: Int) throws -> [(slot: PageSlot, metadata: PageMetadata)] {
        let first = PageSlot(side: side)
        let second = PageSlot(side: side, isSecond: true)
        let metadata = try metadata(first)
        return try [(first, metadata)] + (metadata.hasSecond ? [(second, self.metadata(second))] : [])
    }

    package func encodedPage(at slot: PageSlot) throws -> EncodedPage { try read(slot).1 }

    /// Whether a page has its pictures for these formats. One that cannot be read is made again, as is one that a
    /// power cut has garbled.
    package func hasPictures(for formats: [OutputFormat], at slot: PageSlot, metadata: PageMetadata) -> Bool {
        formats.allSatisfy { format in
            guard let hash = metadata.pictureHashes[format] else { return false }
            return hash == (try? SHA256.of(file: picture(at: slot, format: format)))
        }
    }

    /// For each side of these files, in order, its one or two pages.
    package func sides(of files: [ProbedFile]) throws -> [[SpooledPage]] {
        let sides = files.flatMap { file in file.indices.map { (file: file, index: $0) } }
        return try zip(1..., sides).map { number, side in
            // The pages of a merged folder are counted through.
            let sourcePage = files.count == 1 ? side.index + 1 : number
            let origin = side.file.traits.isPDF ? SpooledPage.Origin(path: side.file.path, index: side.index) : nil
            return try metadata(ofSide: number).map {
                SpooledPage(slot: $0.slot, metadata: $0.metadata, sourcePage: sourcePage, origin: origin)
            }
        }
    }

    package func holds(side: Int) throws -> Bool { try file(PageSlot(side: side), "page").isPresent() }

    private func metadata(_ slot: PageSlot) throws -> PageMetadata {
        var reader = LineReader(try File(reading: file(slot, "page")))
        guard let metadata = try reader.next().flatMap({ try? JSON.decode(PageRecord.self, from: $0).metadata }) else {
            throw damage(at: slot)
        }
        return metadata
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
    package func prepare() throws {
        try folder.makeSubfolder()
        for (side, names) in Dictionary(grouping: try folder.names(), by: { Int($0.description.prefix { $0 != "." }) })
        where !(side.map(isSound) ?? false) {
            for name in names { try folder.appending(name).remove() }
        }
    }

    private func isSound(side: Int) -> Bool {
        (try? metadata(ofSide: side).allSatisfy { try read($0.slot).0.failure == nil }) == true
    }
}
