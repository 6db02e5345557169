import PlatenInterop
package import PlatenModel
import PlatenSystem

/// Takes the scans out of a container, and out of the containers in it.
///
/// The files that it writes are named by number. No member's name ever reaches the file system from here.
package struct Unpacker {
    /// An entry that is none of the formats.
    struct NoScan: Error {
        var reason = FileFormat.reasonForNoScan
    }

    /// Refuses the outermost container, and not only the member at hand.
    private struct PastLimit: PlatenErrorConvertible {
        let platenError: PlatenError
    }

    /// Where a container lies in the outermost one.
    private struct Place {
        var depth = 1
        var name: FilePath = ""
        var givenName: String?
        var mail: DocumentResult.Source.Mail?
        var neededPassword = false
    }

    private let folder: FilePath
    private let settings: IngestSettings
    private let limits: Limits
    private var contents = ContainerContents()
    private var names = MemberNames()
    private var entryCount = 0
    private var claimed = (count: 0, bytes: 0)
    private var bytesWritten = 0

    /// A picture in a mail's text is a logo or an icon unless a side of it has this many pixels.
    private static let smallestEmbeddedScan = 600
    /// No logo takes more bytes, so larger pictures are not decoded to find out.
    private static let largestLogoBytes = 200_000

    /// Unpacks into `folder`, which must be empty.
    package static func unpack(_ path: FilePath, into folder: FilePath, settings: IngestSettings, limits: Limits) throws
        -> ContainerContents
    {
        var unpacker = Unpacker(folder: folder, settings: settings, limits: limits)
        guard let container = try unpacker.container(at: path) else { throw PlatenError.holdsNoScans }
        try unpacker.unpack(container, at: Place())
        return unpacker.contents
    }

    private init(folder: FilePath, settings: IngestSettings, limits: Limits) {
        self.folder = folder
        self.settings = settings
        self.limits = limits
    }

    /// Nil for a file that is no container.
    private func container(at path: FilePath) throws -> (any Container)? {
        let head = try path.read(0..<FileFormat.sniffLength)
        switch ContainerFormat(sniffing: head) {
        case .zip: return try ZIPContainer(path, settings: settings, limits: limits)
        case .eml: return try MailContainer(path)
        case nil where FileFormat(sniffing: head) == .pdf:
            return try PortfolioContainer(path, settings: settings, limits: limits)
        case nil: return nil
        }
    }

    private mutating func unpack(_ container: any Container, at outerPlace: Place) throws {
        var place = outerPlace
        place.mail = container.mail ?? place.mail
        place.neededPassword = place.neededPassword || container.neededPassword
        claimed.count += container.claim.count
        claimed.bytes += container.claim.bytes
        try admit { try limits.admit(nesting: place.depth) }
        try admit { try limits.admit(memberCount: claimed.count) }
        try admit { try limits.admit(unpackedBytes: claimed.bytes) }
        contents.ownContent += container.ownContent
        try container.forEachEntry { try take($0, in: place) }
    }

    private mutating func take(_ entry: ContainerEntry, in outer: Place) throws {
        entryCount += 1
        let file = folder.appending("\(entryCount)")
        var place = outer
        place.depth += 1
        place.name = names.add(entry.name, in: MemberNames.folder(for: outer.name))
        place.givenName = (outer.givenName.map { $0 + "/" } ?? "") + MemberNames.abridged(entry.name)
        place.neededPassword = outer.neededPassword || entry.isEncrypted
        do {
            try write(entry, named: place.name, to: file)
            if let inner = try container(at: file) {
                guard inner.claim.count > 0 else { throw PlatenError.holdsNoScans }
                try unpack(inner, at: place)
            } else if try entry.isEmbedded && isLogo(file) {
                contents.ownContent.append("a small picture in a mail's text")
            } else {
                return contents.members.append(
                    ContainerContents.Member(
                        name: place.name, givenName: place.givenName ?? "", file: file, mail: place.mail,
                        neededPassword: place.neededPassword))
            }
        } catch let error as NoScan {
            if !Self.isSystemFile(entry.name) {
                contents.passedOver.append(.init(name: place.name, reason: error.reason))
            }
        } catch is ZIPContainer.IsDocument {
            contents.passedOver.append(.init(name: place.name, reason: "it is an office file or the like"))
        } catch let error as PlatenError where error == .holdsNoScans {
            contents.passedOver.append(.init(name: place.name, reason: error.cause))
        } catch var error as PlatenError where error.kind == .input {
            error.path = place.name
            contents.failures.append(error)
        }
        try file.remove()
    }

    /// Stops as soon as the entry's first bytes show that it is of no use, or the limit is passed.
    private mutating func write(_ entry: ContainerEntry, named name: FilePath, to path: FilePath) throws {
        let file = try File(creating: path)
        let isMeantAsScan = !Self.isSystemFile(entry.name) && (name.hasScanSuffix || name.suffix == "zip")
        var head: [UInt8] = []
        try entry.read { chunk in
            if head.count < FileFormat.sniffLength {
                head += chunk.prefix(FileFormat.sniffLength - head.count)
                if head.count == FileFormat.sniffLength { try Self.check(head, named: name, isMeantAsScan) }
            }
            bytesWritten += chunk.count
            try admit { try limits.admit(unpackedBytes: bytesWritten) }
            try file.write(chunk)
        }
        try Self.check(head, named: name, isMeantAsScan)
        try file.close()
    }

    private static func check(_ head: [UInt8], named name: FilePath, _ isMeantAsScan: Bool) throws {
        if ContainerFormat(sniffing: head, named: name) != nil { return }
        if ContainerFormat(sniffing: head) == nil, FileFormat(sniffing: head) != nil { return }
        if isMeantAsScan { throw FileFormat.refusal(of: head) }
        throw NoScan()
    }

    private func isLogo(_ path: FilePath) throws -> Bool {
        guard try path.status().size <= Self.largestLogoBytes else { return false }
        let input = try openInput(path, settings: settings, limits: limits)
        guard try input.pageCount == 1 && !input.probe().isPDF else { return false }
        return try input.scan(at: 0, inColor: false).image.size.longerSide < Self.smallestEmbeddedScan
    }

    /// What macOS and Windows pack along with a folder, and nobody misses.
    private static func isSystemFile(_ givenName: String) -> Bool {
        let name = FilePath(givenName.lowercased()).name.description
        return name.hasPrefix("._") || [".ds_store", "thumbs.db", "desktop.ini"].contains(name)
    }

    private func admit(_ check: () throws -> Void) throws {
        do {
            try check()
        } catch {
            throw PastLimit(platenError: .wrapping(error))
        }
    }
}
