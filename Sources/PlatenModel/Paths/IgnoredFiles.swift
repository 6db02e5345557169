/// What lies about in folders and is no scan.
package enum IgnoredFiles {
    /// Where `platen report` writes, within an output folder.
    package static let reportFolder = "platen-report"

    private static let names: Set = [
        "thumbs.db", "desktop.ini", "@eadir", "#recycle", "#snapshot", "$recycle.bin", "lost+found",
        "system volume information", reportFolder,
    ]
    private static let endings = [".part", ".tmp", ".partial", ".crdownload", ".filepart"]

    package static func includes(name: FilePath) -> Bool {
        let text = name.description.lowercased()
        return name.bytes.first == UInt8(ascii: ".") || names.contains(text) || endings.contains(where: text.hasSuffix)
    }
}
