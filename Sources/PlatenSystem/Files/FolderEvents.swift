import CLinux
import Glibc
package import PlatenModel

/// Reports changes in folders, through inotify.
package final class FolderEvents: Sendable {
    /// A name in the folder with this watch.
    package struct Entry: Sendable, Hashable {
        package let watch: Int
        package let name: FilePath
    }

    package enum Event: Sendable, Hashable {
        /// Something with this name came, went or changed.
        case change(Entry)
        /// A program wrote to this file, and has it open until the next `released`.
        case written(Entry)
        /// A writer has closed this file, or it has been removed. A `change` follows.
        case released(Entry)
        /// The two halves of a rename have the same cookie. A `change` follows each.
        case movedAway(Entry, cookie: UInt32)
        case movedIn(Entry, cookie: UInt32)
        /// The folder with this watch is gone.
        case ended(watch: Int)
        /// The kernel's queue overflowed, and events were lost.
        case overflow
    }

    private let file: File

    private static let releases = IN_CLOSE_WRITE | IN_DELETE

    /// Fails where the user has used up the instances that the kernel allows.
    package init() throws {
        file = File(descriptor: try systemCall("watch folders") { inotify_init1(O_CLOEXEC) }, path: "inotify")
    }

    /// Returns the folder's watch, which is the same each time.
    package func watch(_ folder: FilePath) throws -> Int {
        let mask = Self.releases | IN_MOVED_TO | IN_MOVED_FROM | IN_CREATE | IN_MODIFY | IN_ATTRIB | IN_ONLYDIR
        return Int(
            try systemCall("watch it", folder) { inotify_add_watch(file.descriptor, folder.cString, UInt32(mask)) })
    }

    /// A watch follows its folder wherever that is moved, and counts against the user's limit until it is ended.
    package func end(watch: Int) { inotify_rm_watch(file.descriptor, Int32(watch)) }

    /// The events that come within `limit`. Returns at the first.
    package func next(within limit: Duration) throws -> [Event] {
        guard try file.waitUntilReadable(for: limit) else { return [] }
        var rest = try file.readSome()[...]
        var events: [Event] = []
        while !rest.isEmpty {
            let event = rest.withUnsafeBytes { $0.loadUnaligned(as: inotify_event.self) }
            let name = rest.dropFirst(MemoryLayout<inotify_event>.size).prefix(Int(event.len))
            rest = rest[name.endIndex...]
            events += Self.events(of: event, name: FilePath(bytes: name.prefix { $0 != 0 }))
        }
        return events
    }

    private static func events(of event: inotify_event, name: FilePath) -> [Event] {
        func has(_ flags: Int32) -> Bool { event.mask & UInt32(flags) != 0 }
        if has(IN_Q_OVERFLOW) { return [.overflow] }
        if has(IN_IGNORED) { return [.ended(watch: Int(event.wd))] }

        let entry = Entry(watch: Int(event.wd), name: name)
        var events: [Event] = []
        if has(releases) { events.append(.released(entry)) }
        if has(IN_MOVED_FROM) { events.append(.movedAway(entry, cookie: event.cookie)) }
        if has(IN_MOVED_TO) { events.append(.movedIn(entry, cookie: event.cookie)) }
        events.append(event.mask == UInt32(IN_MODIFY) ? .written(entry) : .change(entry))
        return events
    }
}
