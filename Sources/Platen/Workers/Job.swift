import PlatenCore
import PlatenNative
import PlatenSystem

/// Work for a worker. Everything that parses an input is a job, so that no file can bring the run itself down.
protocol Job: Codable, Sendable {
    associatedtype Reply: Codable & Sendable

    var pipeline: Pipeline { get }
    var allowance: Allowance { get }
    var envelope: JobEnvelope { get }

    func perform(in workshop: Workshop) throws -> Reply
}

/// A job on its way through a pipe.
enum JobEnvelope: Codable {
    case survey(SurveyJob)
    case text(TextJob)
    case page(PageJob)
    case question(QuestionJob)
    case export(ExportJob)
    case preview(PreviewJob)

    var job: any Job {
        switch self {
        case .survey(let job): job
        case .text(let job): job
        case .page(let job): job
        case .question(let job): job
        case .export(let job): job
        case .preview(let job): job
        }
    }
}

/// A job's end, on its way back.
enum JobOutcome<Reply: Codable & Sendable>: Codable, Sendable {
    case done(Reply)
    case refused(PlatenError)
    case broke(String)

    init(_ work: () throws -> Reply) {
        do {
            self = .done(try work())
        } catch let failure as StageFailure {
            self = .broke(failure.description)
        } catch {
            self = .refused(.wrapping(error))
        }
    }

    func reply() throws -> Reply {
        switch self {
        case .done(let reply): return reply
        case .refused(let error): throw error
        case .broke(let reason): throw JobFailure.broke(reason)
        }
    }
}

/// A job that was not finished, though nothing is known to be wrong with its file.
enum JobFailure: Error, CustomStringConvertible {
    case crashed(ChildProcess.Ending)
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

/// The time and memory that a job may take.
struct Allowance: Sendable {
    let seconds: Double
    let megabytes: Int

    /// For reading a page.
    init(reading limits: Pipeline.Limits) {
        (seconds, megabytes) = (limits.pageSeconds, limits.workerMegabytes)
    }

    /// For work that must be done even where the limits leave no room to read a page.
    init(handling pages: Int, limits: Pipeline.Limits) {
        let usual = Pipeline.Limits()
        seconds = max(limits.pageSeconds, usual.pageSeconds) * (1 + Double(pages) / 100)
        megabytes = max(limits.workerMegabytes, usual.workerMegabytes)
    }
}
