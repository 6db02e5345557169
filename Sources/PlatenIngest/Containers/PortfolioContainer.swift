import PlatenInterop
import PlatenModel
import PlatenPDF
import PlatenSystem

/// A PDF portfolio. Its own pages are one more member, unless they are the usual sheet that asks for another viewer.
struct PortfolioContainer: Container {
    private(set) var ownContent: [String] = []
    private let document: PDFDocument
    private let attachments: [PDFObject]
    private var hasOwnPages = false

    /// A sheet that asks for another viewer says so in fewer words than this, and names one of `noticeWords`.
    private static let longestNotice = 120
    private static let noticeWords = ["portfolio", "portefeuille", "package", "acrobat", "adobe", "viewer", "attach"]
    /// Such a sheet has a logo at most. With more of it under pictures, it may be a scan.
    private static let largestLogoShare = 0.25

    /// Nil for a PDF that is no portfolio.
    init?(_ path: FilePath, settings: IngestSettings, limits: Limits) throws {
        document = try PDFDocument(path, passwordFile: settings.passwordFile)
        guard document.isPortfolio else { return nil }
        attachments = document.attachments
        let pages = try document.pages()
        guard let page = pages.first else { return }
        let inventory = try PageContents(page).inventory
        if pages.count > 1 || !page.object["/Annots"].items.isEmpty {
            hasOwnPages = true
        } else if !inventory.isEmpty {
            hasOwnPages = try inventory.imageShare > Self.largestLogoShare || !Self.isNotice(path, settings, limits)
            if !hasOwnPages { ownContent.append("a portfolio's cover sheet") }
        }
    }

    private static func isNotice(_ path: FilePath, _ settings: IngestSettings, _ limits: Limits) throws -> Bool {
        var keeping = settings
        keeping.existingText = .keep
        let page = try PDFInput(path, settings: keeping, limits: limits).pagesWithText([0: 1])[0]
        let words = page?.page.lines.words.map { $0.text.lowercased() } ?? []
        return words.count <= longestNotice && words.contains { word in noticeWords.contains { word.contains($0) } }
    }

    var neededPassword: Bool { document.neededPassword }

    var claim: (count: Int, bytes: Int) {
        let sizes = attachments.map { $0.attachedStream["/Params"]["/Size"].integer ?? 0 }
        return (attachments.count, sizes.reduce(0) { $0 + Int(UInt32(clamping: $1)) })
    }

    func forEachEntry(_ body: (ContainerEntry) throws -> Void) throws {
        for attachment in attachments {
            let stream = attachment.attachedStream
            try body(
                ContainerEntry(name: attachment.attachmentName) { chunk in
                    guard stream.isStream else { throw Unpacker.NoScan(reason: "the portfolio only refers to it") }
                    try stream.forEachChunk(chunk)
                })
        }
        if hasOwnPages { try body(ContainerEntry(name: "cover.pdf", read: readOwnPages)) }
    }

    /// Takes the attachments out of the document, so it comes last.
    private func readOwnPages(_ chunk: ([UInt8]) throws -> Void) throws {
        for key in ["/Collection", "/AF"] { document.catalog.remove(key) }
        document.catalog["/Names"].remove("/EmbeddedFiles")
        try withMemoryFile { path in
            try document.write(to: path)
            try File(reading: path).forEachChunk(chunk)
        }
    }
}
