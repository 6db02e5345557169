import Platen
import PlatenModel
import PlatenSystem

enum ExitStatus: Int, Sendable {
    case success = 0
    case someFailed = 1
    case usage = 2
    case environment = 3
    case busy = 75
    case hungUp = 129
    case interrupted = 130
    case terminated = 143

    init(_ error: PlatenError) {
        self = [.input: .someFailed, .usage: .usage, .busy: .busy][error.kind] ?? .environment
    }

    init(_ summary: Summary) {
        self = summary.postponed > 0 ? .environment : summary.failed > 0 ? .someFailed : .success
    }

    init(_ signal: Signals.Signal) {
        self = [.hangUp: .hungUp, .interrupt: .interrupted][signal] ?? .terminated
    }
}
