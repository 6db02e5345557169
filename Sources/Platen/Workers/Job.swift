import PlatenCore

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
