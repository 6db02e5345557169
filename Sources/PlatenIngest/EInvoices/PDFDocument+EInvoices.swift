import PlatenInterop
import PlatenModel
import PlatenSystem

extension PDFDocument {
    private struct TooLarge: Error {}

    /// An invoice of ten thousand lines is smaller, and the tree of this much XML fits into a worker's memory.
    private static let largestXMLMegabytes = 10
    /// The root element's name comes within this many bytes, after a licence in a comment.
    private static let sniffLength = 16384
    private static let usualNames = ["factur-x", "zugferd", "xrechnung"]
    private static let rootNames = ["CrossIndustryInvoice", "CrossIndustryDocument", "specification:ubl"]

    /// Notes the invoices among the attachments, and a warning for each that cannot be read.
    func noteEInvoices(in traits: inout InputTraits) {
        var seen: Set<Int?> = []
        for attachment in attachments + catalog["/AF"].oneOrMore.filter(\.isDictionary) {
            let name = attachment.attachmentName
            let stream = attachment.attachedStream
            let isXML = name.lowercased().hasSuffix(".xml") || stream["/Subtype"].name?.hasSuffix("xml") == true
            guard isXML, stream.isStream, seen.insert(stream.id).inserted else { continue }
            var bytes: [UInt8] = []
            guard let fault = Self.read(stream, named: name, into: &bytes, noting: &traits) else { continue }
            let head = String(decoding: bytes.prefix(Self.sniffLength), as: UTF8.self)
            if Self.usualNames.contains(where: name.lowercased().contains)
                || Self.rootNames.contains(where: head.contains)
            {
                traits.warnings.append("the e-invoice \(name.asStatedValue ?? "") was not read, because \(fault)")
            }
        }
    }

    /// Returns why the stream is no invoice, or nil if it is one.
    private static func read(
        _ stream: PDFObject, named name: String, into bytes: inout [UInt8], noting traits: inout InputTraits
    )
        -> String?
    {
        do {
            try stream.forEachChunk { chunk in
                // Its start tells whether it is an invoice, and the first chunk may be all of it.
                let room = largestXMLMegabytes << 20 - bytes.count
                bytes += chunk.prefix(room)
                guard chunk.count <= room else { throw TooLarge() }
            }
        } catch {
            return error is TooLarge ? "it is over \(largestXMLMegabytes) MB" : "it is damaged"
        }
        guard let root = XMLTree(parsing: bytes) else { return "its XML is damaged, or has a document type" }
        guard let syntax = EInvoiceSyntax.of(root) else { return "it is in no syntax that platen knows" }
        guard let invoice = EInvoice(root, syntax: syntax, file: name) else { return "it states no total" }
        traits.eInvoices.append(invoice)
        return nil
    }
}
