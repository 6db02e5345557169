package import PlatenModel

extension Host {
    /// One of XDG's base directories: that of its variable, or else the usual one below the home folder. The
    /// specification has relative paths ignored.
    package static func baseDirectory(_ variable: String, otherwise belowHome: FilePath) -> FilePath {
        func absolute(_ name: String) -> FilePath? {
            Self.variable(name).map { FilePath($0) }.flatMap { $0.isAbsolute ? $0 : nil }
        }
        return absolute(variable) ?? (absolute("HOME") ?? "/nonexistent").appending(belowHome)
    }
}
