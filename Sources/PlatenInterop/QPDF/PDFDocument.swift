import CQPDF
package import PlatenModel
import PlatenSystem

/// Owns one of qpdf's documents.
package final class PDFDocument {
    private let handle: OpaquePointer?
    package private(set) var neededPassword = false
    /// Whether qpdf had to mend the file to open it.
    package private(set) var wasMended = false
    /// The documents whose pages this one has copied. Their streams are read only when this one is written.
    private var sources: [PDFDocument] = []

    /// Whether it is written so that a browser can show its first page before it has the rest.
    package var isWrittenLinearized = false
    /// Whether it is written without the encryption that it has.
    package var isWrittenDecrypted = false
    /// Whether its dictionaries are compressed too, in object streams.
    package var isWrittenPacked = false

    /// The reference to each ICC profile that has been added.
    private var profiles: [[UInt8]: String] = [:]

    /// Some programs pad a file after its end marker, to a block of this size at most.
    private static let tailLength = 8192

    /// Far more than any list of passwords, so that a wrong file is not read whole.
    private static let longestPasswordFile = 1 << 20

    /// The `/Producer` of a PDF that platen has made from nothing.
    package static let platenProducer = "platen"

    static var libraryVersion: String { String(pdf_library_version()) }

    /// An empty document.
    package init() throws {
        handle = pdf_new()
        try check()
    }

    /// Opens a file. Each line of `passwordFile` is tried, if the file needs a password.
    package init(_ path: FilePath, passwordFile: FilePath?) throws {
        var message = pdf_bytes()
        _ = pdf_take_error(&message)
        let stream = try LibraryStream(reading: path)
        var opened = pdf_open(pdf_source(0..<stream.size) { stream }, "")
        var failure = pdf_take_error(&message)
        if failure == pdf_needs_password {
            for password in try passwordFile.map(Self.passwords) ?? [] where failure == pdf_needs_password {
                opened = pdf_open(pdf_source(0..<stream.size) { stream }, password)
                failure = pdf_take_error(&message)
            }
            neededPassword = true
        }
        handle = opened
        try stream.check()
        try Self.raise(failure, String(message))
        wasMended = pdf_has_warnings(handle)
        let tail = try stream.file.read(max(0, stream.size - Self.tailLength)..<stream.size)
        if Self.endsEarly(tail, wasMended: wasMended) { throw PlatenError.damaged("it ends early") }
    }

    deinit { pdf_close(handle) }

    /// The lines of `ingest.password_file`.
    package static func passwords(in file: FilePath) throws -> [String] {
        let text = String(decoding: try file.read(0..<longestPasswordFile), as: UTF8.self)
        return text.trimmingPrefix("\u{FEFF}").split(whereSeparator: \.isNewline).map(String.init)
    }

    /// Whether the file that ends in these bytes was cut off.
    static func endsEarly(_ tail: [UInt8], wasMended: Bool) -> Bool {
        guard let marker = tail.ranges(of: "%%EOF".utf8).last else { return wasMended }
        // Where an update is cut off near its start, qpdf finds the revision before it, and sees nothing wrong.
        let rest = tail[marker.upperBound...]
        return rest.firstRange(of: " obj".utf8) != nil && (wasMended || rest.firstRange(of: "startxref".utf8) == nil)
    }

    /// Throws the first thing that has gone wrong since the last check.
    package func check() throws {
        var message = pdf_bytes()
        let failure = pdf_take_error(&message)
        try DeferredErrors.check()
        try Self.raise(failure, String(message))
    }

    private static func raise(_ failure: pdf_error, _ message: String) throws {
        switch failure {
        case pdf_ok: return
        case pdf_needs_password: throw PlatenError.pdfNeedsPassword
        case pdf_system_failure:
            throw PlatenError(
                .environment, "cannot read or write the PDF: \(message)", remedy: "check the disks and their free space"
            )
        default: throw PlatenError.damaged(message)
        }
    }

    private func own(_ object: OpaquePointer?) -> PDFObject { PDFObject(object, in: self) }

    package var trailer: PDFObject { own(pdf_trailer(handle)) }
    package var catalog: PDFObject { trailer["/Root"] }
    package var isEncrypted: Bool { pdf_is_encrypted(handle) }
    /// Whether qpdf has had to mend anything so far.
    package var hasWarnings: Bool { pdf_has_warnings(handle) }
    /// Whether the file's bytes are fit to be passed on: nothing was mended, and any linearization is right.
    package var isSound: Bool { !hasWarnings && pdf_linearization_holds(handle) }
    /// The number of pages that the page tree says it has.
    package var claimedPageCount: Int { catalog["/Pages"]["/Count"].integer ?? 0 }

    /// The pages, each of which has its inherited attributes as its own.
    package func pages() throws -> [PDFPage] {
        let pages = own(pdf_pages(handle)).items.map(PDFPage.init)
        try check()
        return pages
    }

    /// Adds a page of this document's making, or a copy of another document's.
    @discardableResult
    package func append(_ page: PDFPage) throws -> PDFPage {
        let source = page.object.document
        if source !== self, sources.last !== source { sources.append(source) }
        let added = PDFPage(own(pdf_append_page(handle, page.object.handle)))
        try check()
        return added
    }

    /// Puts all the document's pages into this order.
    package func arrange(_ order: [PDFPage]) throws {
        guard try pages().map(\.object.id) != order.map(\.object.id) else { return }
        let list = parse(order.map(\.object).pdfArray)
        withExtendedLifetime(list) { pdf_set_pages(handle, list.handle) }
        try check()
    }

    package func remove(_ page: PDFPage) { pdf_remove_page(handle, page.object.handle) }

    package func dropUnusedResources(of page: PDFPage) { pdf_drop_unused_resources(page.object.handle) }

    package func copy(foreign object: PDFObject) -> PDFObject { own(pdf_copy_foreign(handle, object.handle)) }

    package func copyAttachments(from other: PDFDocument) { pdf_copy_attachments(handle, other.handle) }

    package func destination(named name: PDFObject) -> PDFObject { own(pdf_named_destination(handle, name.handle)) }

    package func parse(_ syntax: String) -> PDFObject { own(syntax.withPDFSyntax { pdf_parse(handle, $0) }) }

    /// A new object with a number, from PDF syntax.
    package func add(_ syntax: String) -> PDFObject {
        withExtendedLifetime(parse(syntax)) { own(pdf_make_indirect(handle, $0.handle)) }
    }

    /// A new stream with the given data, compressed, and further entries in PDF syntax.
    package func addStream(_ bytes: [UInt8] = [], entries: String = "") throws -> PDFObject {
        let stream = own(pdf_new_stream(handle))
        try stream.setData(bytes)
        stream.setEntries(entries)
        return stream
    }

    /// A reference to the stream of an ICC profile. Every photo from one phone has the same, and they share it.
    package func addProfile(_ bytes: [UInt8], channels: Int) throws -> String {
        let reference = try profiles[bytes] ?? addStream(bytes, entries: "/N \(channels)").description
        profiles[bytes] = reference
        return reference
    }

    package func write(to path: FilePath, forArchive: Bool = false) throws {
        try check()
        let stream = try LibraryStream(creating: path)
        let write: pdf_data_handler = { context, piece in
            guard let context else { return }
            _ = Unmanaged<LibraryStream>.fromOpaque(context).takeUnretainedValue().write(UnsafeRawBufferPointer(piece))
        }
        let options = pdf_write_options(
            for_archive: forArchive, linearized: isWrittenLinearized, decrypted: isWrittenDecrypted,
            packed: isWrittenPacked)
        pdf_write(handle, options, write, Unmanaged.passUnretained(stream).toOpaque())
        try check()
        try stream.finish()
    }
}
