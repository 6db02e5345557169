import PlatenExtraction
import PlatenModel
import PlatenStore
import PlatenSystem

extension InputFlow {
    /// No worker waits for a model's answer.
    func consultLanguageModels(about reply: ExtractJob.Reply, of job: ExtractJob) async throws
        -> [OutputDocument]
    {
        guard let assistant = processor.assistant, reply.questions.contains(where: { $0 != nil }) else {
            return reply.documents
        }
        let answers = try await blocking { cancellation in
            try reply.questions.map { question in
                try question.map { try assistant.ask($0, cancellation: cancellation) } ?? Assistant.Answer()
            }
        }
        return try await pool.perform(
            AssistJob(extraction: job, documents: reply.documents, answers: answers), isUrgent: true)
    }

    /// Gives each document, with its pages, to `Batch.afterExtraction`.
    func applyCustomStep(to documents: [OutputDocument], of work: Work) async throws -> [OutputDocument] {
        guard let step = processor.batch.afterExtraction else { return documents }
        let spooled = try await blocking { _ in try work.spool.sides(of: work.probed.files).pages(of: documents) }
        var changed = documents
        for (index, pages) in spooled.enumerated() {
            var result = documents[index].summary
            result.pages = try await blocking { _ in try (1...pages.count).map(work.spool.reader(of: pages)) }
            do {
                try await step(&result)
            } catch {
                try Task.checkCancellation()
                throw PlatenError(
                    .input, "the step after extraction failed: \(error)", remedy: "mend it, and redo the failed inputs")
            }
            result.pages = []
            result.source = documents[index].summary.source
            changed[index].summary = result
        }
        return changed
    }
}
