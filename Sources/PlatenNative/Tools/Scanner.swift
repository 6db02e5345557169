package import PlatenCore
package import PlatenSystem

/// A scanner, through SANE's `scanimage`. A driver that hangs or crashes then takes only that with it.
package struct Scanner: Sendable {
    private let command: [String]

    /// Each device's name for SANE, and for people.
    package static func devices(cancellation: Cancellation) throws -> [(name: String, description: String)] {
        let outcome = try run(["--formatted-device-list=%d\t%v %m (%t)%n"], cancellation: cancellation)
        let lines: [Substring] = String(decoding: outcome.output, as: UTF8.self).split(separator: "\n")
        return lines.compactMap { line in line.firstIndex(of: "\t").map { (String(line[..<$0]), line[$0...].trimmed) } }
    }

    package init(_ options: ScannerOptions, cancellation: Cancellation) throws {
        guard let device = try options.device ?? Self.devices(cancellation: cancellation).first?.name else {
            throw PlatenError(
                .environment, "SANE finds no scanner", remedy: "switch it on, and check that `scanimage -L` lists it")
        }
        let listing = try Self.run(
            ["--device-name=\(device)", "--format=tiff", "--all-options"], cancellation: cancellation)
        guard listing.succeeded else {
            throw PlatenError(
                .environment, "the scanner cannot be opened (\(Self.complaint(of: listing)))",
                remedy: "see `platen scan --list`")
        }
        command =
            try ["--device-name=\(device)", "--format=tiff"]
            + options.arguments(for: String(decoding: listing.output, as: UTF8.self))
    }

    /// Scans into a folder, where each page gets its name, `00001.tiff`, once it is whole.
    ///
    /// - Parameter look: Called several times a second.
    /// - Returns: What stopped it, unless that was an empty feeder.
    package func scan(into folder: FilePath, cancellation: Cancellation, look: @escaping () -> Void) throws -> String? {
        let pattern = FilePath(
            bytes: "--batch=".utf8 + folder.bytes.flatMap { $0 == UInt8(ascii: "%") ? [$0, $0] : [$0] }
                + "/%05d.tiff".utf8)
        let outcome = try Command([Tool.scanimage.name] + command, paths: [pattern]).run {
            look()
            return cancellation.isRequested
        }
        try cancellation.check()
        return outcome.succeeded ? nil : Self.complaint(of: outcome)
    }

    private static func run(_ arguments: [String], cancellation: Cancellation) throws -> Command.Outcome {
        try Tool.scanimage.checkInstalled()
        let outcome = try Command([Tool.scanimage.name] + arguments).run { cancellation.isRequested }
        try cancellation.check()
        return outcome
    }

    private static func complaint(of outcome: Command.Outcome) -> String {
        let line = outcome.errors.split(separator: "\n").last { $0.hasPrefix("scanimage: ") }
        return line.map {
            String($0.trimmingPrefix("scanimage: ").trimmingPrefix("sane_read: ").trimmingPrefix("sane_start: "))
                .lowercased()
        } ?? "scanimage ended with \(outcome.ending)"
    }
}
