package import PlatenModel
import Synchronization

/// Warnings that wait until there is work, so that a run with nothing to do stays silent. Each is given once.
package final class Warnings: Sendable {
    private struct Warning: Hashable {
        let path: FilePath
        let text: String
    }

    private let state = Mutex<(seen: Set<Warning>, waiting: [Warning])>(([], []))

    init(_ first: [(path: FilePath, text: String)]) {
        for warning in first { add(warning.text, about: warning.path) }
    }

    package func add(_ text: String, about path: FilePath) {
        let warning = Warning(path: path, text: text)
        state.withLock { state in
            if state.seen.insert(warning).inserted { state.waiting.append(warning) }
        }
    }

    /// Those that have not been given yet.
    package func take() -> [(path: FilePath, text: String)] {
        state.withLock { exchange(&$0.waiting, with: []) }.map { ($0.path, $0.text) }
    }
}
