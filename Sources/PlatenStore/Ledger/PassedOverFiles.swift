import PlatenInterop
package import PlatenModel
import PlatenSystem

/// The files in one input folder that are no scans, as its last listing found them.
package struct PassedOverFiles: Equatable, Sendable {
    package struct File: Hashable, Sendable, Codable {
        package let path: FilePath
        package let reason: String

        private enum CodingKeys: String, CodingKey { case path, reason }

        package init(path: FilePath, reason: String) {
            self.path = path
            self.reason = reason
        }
    }

    /// As it is on users' disks. Its keys never change.
    fileprivate struct Record: StoredFormat {
        static let formatVersion = 1
        var version = Self.formatVersion
        let count: Int
        let first: [File]

        private enum CodingKeys: String, CodingKey { case version, count, first }
    }

    package private(set) var count = 0
    /// The first of them, by their absolute paths.
    package private(set) var first: [File] = []

    /// An archive can have a side file for each of a million scans, and nobody reads such a list.
    private static let mostListed = 100

    package init() {}

    package mutating func add(_ files: [File]) {
        count += files.count
        first += files.prefix(max(0, Self.mostListed - first.count))
    }

    /// Empty where nothing is stored, or that is damaged.
    fileprivate init(storedAt path: FilePath) throws {
        guard let record = try path.readIfPresent().flatMap({ try Record(stored: $0, at: path) }) else { return }
        count = record.count
        first = record.first
    }

    /// Of all input folders and shards, less the listed ones that someone has removed since.
    init(in state: StateFolder) throws {
        let parent = state.passedOver(.whole).parent
        for folder in try parent.namesIfPresent().map(parent.appending) {
            for name in try folder.namesIfPresent().sorted(by: FilePath.inNaturalOrder) where name.suffix == "json" {
                let stored = try PassedOverFiles(storedAt: folder.appending(name))
                let present = stored.first.filter { (try? $0.path.statusIfPresent(followingLinks: false)) != nil }
                count += stored.count - stored.first.count + present.count
                first += present
            }
        }
    }
}

extension OutputFolder {
    /// Keeps for `status` what a whole listing of an input folder has passed over. Returns whether any of it is new.
    @discardableResult
    package func note(_ files: PassedOverFiles, in inputFolder: FilePath) throws -> Bool {
        let state = StateFolder(in: root)
        let folder = state.passedOver(options.shard)
        let path = folder.appending(SHA256.of(inputFolder.bytes).shortHash + ".json")
        let known = try PassedOverFiles(storedAt: path)
        guard files != known else { return false }
        if !options.isDryRun {
            try folder.makeFolder()
            // Other shards of this run are clearing the same folders.
            for orphan in try state.orphans(beside: folder, of: options.shard) { try? orphan.remove() }
            let record = PassedOverFiles.Record(count: files.count, first: files.first)
            try path.writeAtomically(JSON.line(record))
        }
        // Where one has gone, another moves up into the list without being new.
        let isListWhole = known.count == known.first.count
        return files.count > known.count || (isListWhole && !Set(files.first).isSubset(of: known.first))
    }
}
