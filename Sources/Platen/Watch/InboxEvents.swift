import PlatenModel
import PlatenStore
import PlatenSystem
import Synchronization

/// The events in the inboxes, and what they tell of files that a program is still writing.
///
/// The kernel tells of writers only for one's own files on local disks. Of the others, the events show which have been
/// written to by a program on this machine, and not closed since.
struct InboxEvents: Sendable {
    /// Keeps the events from one monitor to the next, so that a change of pipeline or a fault loses none.
    final class Handover: Sendable {
        private let kept = Mutex<InboxEvents?>(nil)

        func take() -> InboxEvents { kept.withLock { $0.take() } ?? InboxEvents() }

        func keep(_ events: InboxEvents) { kept.withLock { $0 = events } }
    }

    /// Without inotify, the rescans find everything.
    private let source = try? FolderEvents()
    private var folders: [Int: InputFinder.Folder] = [:]
    /// Each file with the time of its last write.
    private var unclosed: [FolderEvents.Entry: ContinuousClock.Instant] = [:]
    private var lastMove: (cookie: UInt32, written: ContinuousClock.Instant?)?

    mutating func watch(_ folder: InputFinder.Folder) {
        if let watch = try? source?.watch(folder.path) { folders[watch] = folder }
    }

    /// Begins a rescan. Returns the watches so far, which are to be given to `endWatches` after it.
    mutating func forgetFolders() -> [Int] { Array(exchange(&folders, with: [:]).keys) }

    /// Ends those of the watches whose folders have not been met again.
    func endWatches(_ former: [Int]) {
        for watch in former where folders[watch] == nil { source?.end(watch: watch) }
    }

    /// A file can be cut to size without being opened or closed, so a write counts only for so long.
    mutating func forgetWrites(olderThan timeout: Duration) {
        unclosed = unclosed.filter { .now < $0.value + timeout }
    }

    /// Waits for changes. Nil if some have been lost.
    mutating func changes(within limit: Duration) throws -> [(name: FilePath, folder: InputFinder.Folder)]? {
        guard let source else {
            Host.sleep(for: limit)
            return []
        }
        var changed: [FolderEvents.Entry] = []
        for event in try source.next(within: limit) {
            switch event {
            case .change(let entry): changed.append(entry)
            case .written(let entry): unclosed[entry] = .now
            case .released(let entry): unclosed[entry] = nil
            case .movedAway(let entry, let cookie): lastMove = (cookie, unclosed.removeValue(forKey: entry))
            case .movedIn(let entry, let cookie): unclosed[entry] = lastMove?.cookie == cookie ? lastMove?.written : nil
            case .ended(let watch): folders[watch] = nil
            case .overflow:
                unclosed = [:]
                return nil
            }
        }
        return changed.uniqued.filter { !$0.name.isEmpty }.compactMap { entry in
            folders[entry.watch].map { (entry.name, $0) }
        }
    }

    /// An error of the disk is for the reading to report.
    func hasWriter(_ input: Input) -> Bool {
        if let isOpen = try? input.isOpenForWriting() { return isOpen }
        let paths = Set(input.files.map(\.path))
        return unclosed.keys.contains { entry in
            folders[entry.watch].map { paths.contains($0.path.appending(entry.name)) } == true
        }
    }
}
