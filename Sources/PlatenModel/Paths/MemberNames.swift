/// Makes the names that a container gives its members into paths that are distinct, that lead nowhere but down, and
/// that every disk takes.
package struct MemberNames {
    /// For each name in lower case, the last number that was tried for it.
    private var taken: [String: Int] = [:]

    /// In bytes. With an extension and a number, this still fits the shortest names of any disk.
    private static let longestStem = 100
    /// Deeper folders are left out, so that no path passes what the system takes.
    private static let mostFolders = 8
    /// In characters. A ZIP archive allows 65,535 bytes.
    private static let longestGivenName = 1000

    package init() {}

    /// The path for one more member.
    ///
    /// - Parameter parent: The folder that stands for the container that it is in.
    package mutating func add(_ givenName: String, in parent: FilePath = "") -> FilePath {
        let components = givenName.utf8.split(whereSeparator: "/\\".utf8.contains).map(Self.harmless)
            .filter { !$0.isEmpty }
        let name = components.last ?? "unnamed"
        let folders = (parent.components + components.dropLast().map(Self.asFolder)).prefix(Self.mostFolders)
        let stem = folders.reduce(FilePath("")) { $0.appending($1) }.appending(name.withoutSuffix)
        let ending = String(name.description.dropFirst(name.withoutSuffix.description.count))
        let wanted = stem.extended(by: ending)
        var path = wanted
        while taken[Self.key(path)] != nil {
            taken[Self.key(wanted), default: 1] += 1
            path = stem.extended(by: " (\(taken[Self.key(wanted), default: 1]))\(ending)")
        }
        taken[Self.key(path)] = 1
        return path
    }

    /// The folder that stands for the container with this path.
    package static func folder(for container: FilePath) -> FilePath {
        guard !container.isEmpty else { return container }
        let name = FilePath(bytes: container.name.withoutSuffix.bytes.drop { $0 == UInt8(ascii: ".") })
        return container.parent.appending(name.isEmpty ? "unnamed" : asFolder(name))
    }

    /// A given name, at a length that a result can hold.
    package static func abridged(_ givenName: String) -> String {
        String(String.UnicodeScalarView(givenName.unicodeScalars.prefix(longestGivenName)))
    }

    /// A share may not tell upper from lower case.
    private static func key(_ path: FilePath) -> String { path.description.lowercased() }

    /// Empty for `.` and `..`.
    private static func harmless(_ component: some Collection<UInt8>) -> FilePath {
        let scalars = String(decoding: component, as: UTF8.self).unicodeScalars.map { scalar -> Unicode.Scalar in
            PortableName.isUnfit(scalar) ? "_" : scalar
        }
        let bytes = Array(String(String.UnicodeScalarView(scalars)).utf8)
        let name = FilePath(bytes: PortableName.withoutEndingDots(bytes.drop(while: ". ".utf8.contains)))
        let stem = name.withoutSuffix.bytes
        let shortStem = PortableName.withoutEndingDots(PortableName.prefix(of: stem[...], bytes: longestStem))
        let prefix = PortableName.isDevice(name.bytes) ? Array("_".utf8) : []
        return FilePath(bytes: prefix + shortStem + name.bytes.dropFirst(stem.count))
    }

    /// A folder must not have the name that an output is going to need.
    private static func asFolder(_ name: FilePath) -> FilePath {
        OutputFormat.allCases.contains { $0.suffix == name.suffix } ? name.extended(by: "_") : name
    }
}
