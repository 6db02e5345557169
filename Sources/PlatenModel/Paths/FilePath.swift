/// A path as Linux sees it: bytes, which need not be UTF-8.
public struct FilePath: Hashable, Sendable {
    /// The path without a terminating zero.
    public let bytes: [UInt8]

    /// Makes a path of the given bytes, less any doubled or trailing slash.
    public init(bytes: some Sequence<UInt8>) {
        var tidy: [UInt8] = []
        tidy.reserveCapacity(bytes.underestimatedCount)
        for byte in bytes where byte != Self.slash || tidy.last != Self.slash {
            tidy.append(byte)
        }
        if tidy.count > 1, tidy.last == Self.slash { tidy.removeLast() }
        self.bytes = tidy
    }

    /// Makes a path of the string's UTF-8.
    public init(_ string: String) {
        self.init(bytes: string.utf8)
    }

    private static let slash = UInt8(ascii: "/")
    /// `.jfif` and `.xhtml` are extensions. A longer tail is a word.
    private static let longestSuffix = 5
    private static let dot = UInt8(ascii: ".")

    package var isEmpty: Bool { bytes.isEmpty }
    package var isAbsolute: Bool { bytes.first == Self.slash }
    package var components: [FilePath] { bytes.split(separator: Self.slash).map { FilePath(bytes: $0) } }

    /// The last component.
    package var name: FilePath {
        FilePath(bytes: bytes[(bytes.lastIndex(of: Self.slash).map { $0 + 1 } ?? 0)...])
    }

    /// All but the last component; empty for a bare name.
    package var parent: FilePath {
        FilePath(bytes: bytes[..<(bytes.lastIndex(of: Self.slash).map { max($0, 1) } ?? 0)])
    }

    /// The folder that holds this path, in a form that the system accepts.
    package var folder: FilePath { parent.isEmpty ? "." : parent }

    /// The extension in lower case, without its dot; empty if there is none.
    package var suffix: String {
        suffixDot.map { String(decoding: bytes[($0 + 1)...], as: UTF8.self).lowercased() } ?? ""
    }

    package var withoutSuffix: FilePath { FilePath(bytes: bytes[..<(suffixDot ?? bytes.count)]) }

    /// In "Letter to Dr. Quill" and "scan 2031.04.17", nothing is an extension.
    private var suffixDot: Int? {
        guard let dot = bytes.lastIndex(of: Self.dot), dot > 0, bytes[dot - 1] != Self.slash else { return nil }
        let tail = bytes[(dot + 1)...].map { Character(Unicode.Scalar($0)) }
        let isPlain = tail.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
        return tail.count <= Self.longestSuffix && isPlain && tail.contains(where: \.isLetter) ? dot : nil
    }

    package func appending(_ other: FilePath) -> FilePath {
        isEmpty ? other : FilePath(bytes: bytes + [Self.slash] + other.bytes)
    }

    package func appending(_ other: String) -> FilePath { appending(FilePath(other)) }

    /// The path with more characters on its last component.
    package func extended(by text: String) -> FilePath { FilePath(bytes: bytes + text.utf8) }

    /// The rest of the path below `folder`, or nil if it does not lie there.
    package func relative(to folder: FilePath) -> FilePath? {
        if self == folder { return "" }
        let prefix = folder.bytes.last == Self.slash ? folder.bytes : folder.bytes + [Self.slash]
        return bytes.starts(with: prefix) ? FilePath(bytes: bytes.dropFirst(prefix.count)) : nil
    }
}

extension FilePath: ExpressibleByStringLiteral, CustomStringConvertible {
    /// Makes a path of the literal's UTF-8.
    public init(stringLiteral value: String) {
        self.init(value)
    }

    /// The path for people to read. Bytes that are not UTF-8 show as U+FFFD.
    public var description: String { String(decoding: bytes, as: UTF8.self) }
}

extension FilePath: Codable {
    /// Reads a string, or an array of bytes.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        self.init(
            bytes: try (try? container.decode(String.self)).map { Array($0.utf8) } ?? container.decode([UInt8].self))
    }

    /// Writes a string where the path is UTF-8, and an array of bytes where it is not.
    public func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        guard let text = String(validating: bytes, as: UTF8.self) else { return try container.encode(bytes) }
        try container.encode(text)
    }
}
