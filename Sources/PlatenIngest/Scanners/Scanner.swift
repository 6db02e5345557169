package import PlatenModel
package import PlatenSystem

/// A scanner, through SANE's `scanimage`. A driver that hangs or crashes then takes only that with it.
package struct Scanner: Sendable {
    private let command: [String]

    /// How `scanimage` begins a complaint that is about a setting, and not about the device.
    private static let refusals = ["setting of option", "attempted to set", "unrecognized option", "option "]
    /// What it says that is no cause of a failure. A driver that is being stopped after one may set off a signal.
    private static let remarks = ["rounded value", "received signal", "trying to stop scanner", "aborting"]

    /// Each device's name for SANE, and for people.
    package static func devices(cancellation: Cancellation) throws -> [(name: String, description: String)] {
        let outcome = try run(["--formatted-device-list=%d\t%v %m (%t)%n"], cancellation: cancellation)
        let lines: [Substring] = String(decoding: outcome.output, as: UTF8.self).split(separator: "\n")
        return lines.compactMap { line in
            guard let tab = line.firstIndex(of: "\t") else { return nil }
            return (String(line[..<tab]), line[tab...].trimmed)
        }
    }

    package init(_ options: ScannerOptions, cancellation: Cancellation) throws {
        guard let device = try options.device ?? Self.devices(cancellation: cancellation).first?.name else {
            throw PlatenError(
                .environment, "SANE finds no scanner", remedy: "switch it on, and check that `scanimage -L` lists it")
        }
        let common = ["--device-name=\(device)", "--format=tiff"]
        command = try common + options.arguments { try Self.listOptions(common + $0, cancellation: cancellation) }
    }

    private static func listOptions(_ arguments: [String], cancellation: Cancellation) throws -> String {
        let listing = try run(arguments + ["--all-options"], cancellation: cancellation)
        if listing.succeeded { return String(decoding: listing.output, as: UTF8.self) }
        let complaint = complaint(of: listing)
        guard refusals.contains(where: complaint.hasPrefix) else {
            throw PlatenError(
                .environment, "the scanner cannot be opened (\(complaint))", remedy: "see `platen scan --list`")
        }
        throw PlatenError(
            .usage, "the scanner refuses a setting (\(complaint))", remedy: "see what `scanimage -A` offers")
    }

    /// Scans into a folder, where each page gets its name, `00001.tiff`, once it is whole.
    ///
    /// - Parameter poll: Called several times a second, and at the end. If it throws, the scanner is stopped.
    /// - Returns: What stopped it, if `scanimage` failed. A feeder that runs empty is no failure.
    package func scan(into folder: FilePath, cancellation: Cancellation, poll: @escaping () throws -> Void) throws
        -> String?
    {
        let escapedFolder = folder.bytes.flatMap { $0 == UInt8(ascii: "%") ? [$0, $0] : [$0] }
        let pattern = FilePath(bytes: "--batch=".utf8 + escapedFolder + "/%05d.tiff".utf8)
        var failure: (any Error)?
        let outcome = try Command([Tool.scanimage.name] + command, paths: [pattern]).run {
            do {
                try poll()
            } catch {
                failure = error
            }
            return failure != nil || cancellation.isRequested
        }
        if let failure { throw failure }
        try cancellation.check()
        try poll()
        return outcome.succeeded ? nil : Self.complaint(of: outcome)
    }

    private static func run(_ arguments: [String], cancellation: Cancellation) throws -> Command.Outcome {
        try Tool.scanimage.checkInstalled()
        let outcome = try Command([Tool.scanimage.name] + arguments).run { cancellation.isRequested }
        try cancellation.check()
        return outcome
    }

    /// The cause of a failure, from what `scanimage` wrote to standard error.
    static func complaint(of outcome: Command.Outcome) -> String {
        // Trouble with its own files has no prefix.
        let line = outcome.errors.split(separator: "\n").last { line in
            line.hasPrefix("cannot ")
                || (line.hasPrefix("scanimage: ") && !remarks.contains { line.hasPrefix("scanimage: " + $0) })
        }
        guard let line else { return "scanimage ended with \(outcome.terminationStatus)" }
        let cause = line.trimmingPrefix("scanimage: ").trimmingPrefix("sane_read: ").trimmingPrefix("sane_start: ")
        return cause.prefix(1).lowercased() + cause.dropFirst()
    }
}
