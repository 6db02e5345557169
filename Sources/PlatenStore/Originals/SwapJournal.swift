import PlatenInterop
import PlatenModel
import PlatenSystem

/// Replaces inputs in two steps: the old file steps aside, and the new one takes its name.
///
/// This is for SMB. There, renaming over a file that any program on this machine has open fails, and yet deletes that
/// file. A note of each swap is kept here, so that the next run puts back a file that one which died had set aside.
struct SwapJournal: Sendable {
    private struct SwapRecord: StoredFormat {
        static let formatVersion = 1

        var version = Self.formatVersion
        let path: FilePath
        /// Of the new file.
        let sha256: String

        private enum CodingKeys: String, CodingKey { case version, path, sha256 }

        var name: String { SHA256.of(path.bytes).shortHash }
        var aside: FilePath { path.parent.appending(".platen-\(name).original") }
    }

    let folder: FilePath

    func replace(_ path: FilePath, with replacement: StagedFile) throws {
        let note = SwapRecord(path: path, sha256: replacement.sha256)
        try folder.makeFolder(durably: true)
        try folder.appending(note.name).writeAtomically(JSON.line(note))
        let swap = Result {
            try path.rename(to: note.aside, replacing: false)
            try replacement.path.move(to: path, replacing: false)
        }
        try settle(note)
        try swap.get()
    }

    /// Ends the swaps that a run has left half done.
    func recover() throws {
        for file in try folder.namesIfPresent().map(folder.appending) {
            if let note = try SwapRecord(stored: file.read(), at: file) { try settle(note) }
            try file.remove()
        }
    }

    /// The old file goes only if the new one is in its place. If a third has come there, the old one stands beside it.
    private func settle(_ note: SwapRecord) throws {
        if try note.aside.isPresent() {
            if try !note.path.isPresent() {
                try note.aside.rename(to: note.path, replacing: false)
            } else if try SHA256.of(file: note.path) == note.sha256 {
                try note.aside.remove()
            } else {
                try note.aside.rename(to: note.path.withoutSuffix.extended(by: "-\(note.name).pdf"), replacing: false)
            }
        }
        try folder.appending(note.name).remove()
    }
}
