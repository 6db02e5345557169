import PlatenSystem

/// A job that was not finished, though nothing is known to be wrong with its file.
enum JobFailure: Error, CustomStringConvertible {
    case crashed(ChildProcess.TerminationStatus)
    case broke(String)
    case tookTooLong(seconds: Double)
    case tookTooMuchMemory(megabytes: Int)

    var description: String {
        switch self {
        case .crashed(let ending): "its worker crashed twice, last with \(ending)"
        case .broke(let reason): reason
        case .tookTooLong(let seconds):
            "it passed the time limit of \(seconds.decimal(places: 3)) s (`limits.page_seconds`)"
        case .tookTooMuchMemory(let megabytes):
            "it passed the memory limit of \(megabytes) MB (`limits.worker_megabytes`)"
        }
    }
}
