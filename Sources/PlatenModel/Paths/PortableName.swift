/// What Windows, its shares and its disk formats allow in a file's name.
package enum PortableName {
    /// Besides these, control characters.
    package static let forbidden = "<>:\"/\\|?*"
    /// Windows keeps these for its devices, with any extension.
    private static let devices = Set(["con", "prn", "aux", "nul"] + (0...9).flatMap { ["com\($0)", "lpt\($0)"] })
    /// eCryptfs, which many a NAS uses, has the lowest limit in use: 143 bytes.
    private static let lowestLimit = 143
    /// Leaves room within that limit for a hash, a page number and an extension.
    private static let shortStem = 100

    package static func isSafeEverywhere(_ name: FilePath) -> Bool {
        name.bytes.count <= lowestLimit && name == ascii(forWindows(name))
    }

    /// The name as it is, and then ever plainer forms of it.
    package static func spellings(of name: FilePath) -> [FilePath] {
        let plain = forWindows(name)
        return [name, plain, shortened(plain), ascii(plain), shortened(ascii(plain))].uniqued
    }

    /// The last part of a path that someone else has chosen, as a name that any disk takes and any terminal shows.
    /// It may be empty, or hidden.
    package static func harmless(_ path: String) -> FilePath {
        let last = path.unicodeScalars.split(omittingEmptySubsequences: false) { $0 == "/" || $0 == "\\" }.last
        let scalars = (last.map(Array.init) ?? []).map { isUnfit($0) ? "_" : $0 }
        let name = String(String.UnicodeScalarView(scalars)).trimmed
        guard name != "." else { return "" }
        return FilePath(bytes: prefix(of: shortened(FilePath(name)).bytes[...], bytes: lowestLimit))
    }

    /// Whether a character from a page or a container is to be kept out of a name.
    static func isUnfit(_ scalar: Unicode.Scalar) -> Bool {
        forbidden.unicodeScalars.contains(scalar) || [.control, .format].contains(scalar.properties.generalCategory)
    }

    static func isDevice(_ name: some Collection<UInt8>) -> Bool {
        devices.contains(String(decoding: name.prefix { $0 != UInt8(ascii: ".") }, as: UTF8.self).trimmed.lowercased())
    }

    /// Windows refuses dots and spaces at a name's end.
    static func withoutEndingDots(_ name: ArraySlice<UInt8>) -> [UInt8] {
        var name = Array(name)
        while name.last.map(". ".utf8.contains) == true { name.removeLast() }
        return name
    }

    /// The start of a name, cut between two characters.
    package static func prefix(of name: ArraySlice<UInt8>, bytes limit: Int) -> ArraySlice<UInt8> {
        guard name.count > limit else { return name }
        return name[..<(name.prefix(limit + 1).lastIndex { !UTF8.isContinuation($0) } ?? name.startIndex)]
    }

    /// A name that is not UTF-8 is taken for Latin-1.
    private static func forWindows(_ name: FilePath) -> FilePath {
        let text = String(validating: name.bytes, as: UTF8.self)
        var scalars = (text.map { Array($0.unicodeScalars) } ?? name.bytes.map { Unicode.Scalar($0) }).map {
            forbidden.unicodeScalars.contains($0) || $0.properties.generalCategory == .control ? "_" : $0
        }
        if scalars.last == "." || scalars.last == " " { scalars[scalars.count - 1] = "_" }
        return FilePath((isDevice(name.bytes) ? "_" : "") + String(String.UnicodeScalarView(scalars)))
    }

    private static func ascii(_ name: FilePath) -> FilePath {
        FilePath(String(name.description.map { $0.isASCII ? $0 : "_" }))
    }

    private static func shortened(_ name: FilePath) -> FilePath {
        let stem = name.withoutSuffix.bytes
        return forWindows(FilePath(bytes: prefix(of: stem[...], bytes: shortStem) + name.bytes.dropFirst(stem.count)))
    }
}
