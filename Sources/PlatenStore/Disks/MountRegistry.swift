import PlatenInterop
package import PlatenModel
package import PlatenSystem
import Synchronization

/// Remembers on which disks folders were, so that nothing is written to the bare mount point of one that has gone.
///
/// A process remembers every folder that it has met. Where originals are given up, a file outside the folder
/// remembers it for later processes too.
package final class MountRegistry: Sendable {
    /// A folder's disk is not there.
    package struct NotMounted: PlatenErrorConvertible {
        package let platenError: PlatenError
    }

    private struct MountRecord: StoredFormat, Equatable {
        static let formatVersion = 1

        var version = Self.formatVersion
        let folder: FilePath
        let mountPoint: FilePath
        let type: String

        private enum CodingKeys: String, CodingKey { case version, folder, mountPoint, type }
    }

    private let records = Mutex<[FilePath: MountRecord]>([:])

    package init() {}

    /// The variable that systemd sets for a service, or else the place that XDG gives to state.
    private static var stateFolder: FilePath {
        // systemd may list several.
        let ofService = Host.variable("STATE_DIRECTORY").map { FilePath(String($0.prefix { $0 != ":" })) }
        if let ofService, ofService.isAbsolute { return ofService }
        return Host.baseDirectory("XDG_STATE_HOME", otherwise: ".local/state").appending("platen")
    }

    private static func file(for folder: FilePath) -> FilePath {
        stateFolder.appending("mounts/\(SHA256.of(folder.bytes).halfHash).json")
    }

    /// The mount on which an absolute folder lies. Throws `NotMounted` if it has been on another before.
    @discardableResult
    package func check(_ folder: FilePath) throws -> Mount? {
        guard let mount = try Mount.holding(folder) else { return nil }
        let stored = try Self.storedRecord(for: folder)
        if let known = stored ?? records.withLock({ $0[folder] }), try !Self.continues(known, on: mount) {
            let wayOut =
                stored == nil ? "" : ", or if the folder is meant to be elsewhere now, delete \(Self.file(for: folder))"
            throw NotMounted(
                platenError: PlatenError(
                    .environment, path: folder, "its disk is not mounted (\(known.type) on \(known.mountPoint))",
                    remedy: "mount it" + wayOut))
        }
        records.withLock { $0[folder] = MountRecord(folder: folder, mountPoint: mount.point, type: mount.type) }
        return mount
    }

    /// Has later processes remember what `check` has found. Returns a warning if there is no place for that.
    package func store(_ folder: FilePath) throws -> String? {
        guard let record = records.withLock({ $0[folder] }), record.mountPoint != "/",
            try Self.storedRecord(for: folder) != record
        else { return nil }
        let file = Self.file(for: folder)
        do {
            try file.parent.makeFolder(isPrivate: true, durably: true)
            // Shards may start together.
            try FileLock(file.parent.appending("lock")).holding(0) { try file.writeAtomically(JSON.line(record)) }
            return nil
        } catch let error as SystemError {
            return "a later start will not notice if its disk is not mounted, because \(Self.stateFolder) "
                + "cannot be written (\(error)); set XDG_STATE_HOME"
        }
    }

    private static func storedRecord(for folder: FilePath) throws -> MountRecord? {
        let file = file(for: folder)
        return try file.isReadable() ? MountRecord(stored: file.read(), at: file) : nil
    }

    /// A disk of another kind may take the place of the known one, if the folder has come with it.
    private static func continues(_ known: MountRecord, on mount: Mount) throws -> Bool {
        guard mount.point.relative(to: known.mountPoint) != nil else { return false }
        return try mount.type == known.type || (mount.type != "autofs" && known.folder.isPresent())
    }
}
