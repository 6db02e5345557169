import Dispatch
import Glibc

/// Handles signals for as long as it lives.
package final class Signals {
    package enum Signal: CaseIterable, Sendable {
        case interrupt, terminate, hangUp

        /// Whether the process was started with this signal ignored.
        package var isIgnored: Bool {
            var action = sigaction()
            sigaction(number, nil, &action)
            return unsafeBitCast(action.__sigaction_handler.sa_handler, to: Int.self)
                == unsafeBitCast(SIG_IGN, to: Int.self)
        }

        package var number: Int32 {
            switch self {
            case .interrupt: SIGINT
            case .terminate: SIGTERM
            case .hangUp: SIGHUP
            }
        }
    }

    private let sources: [any DispatchSourceSignal]

    package init(_ signals: [Signal], handler: @escaping @Sendable (Signal) -> Void) {
        sources = signals.map { signal in
            let source = DispatchSource.makeSignalSource(signal: signal.number)
            source.setEventHandler { handler(signal) }
            source.resume()
            return source
        }
    }

    deinit { for source in sources { source.cancel() } }

    /// Makes a write to a closed pipe, or past the file size limit, an error and not the end of the process.
    package static func ignoreWriteFailures() {
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
    }
}
