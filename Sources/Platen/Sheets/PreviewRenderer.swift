package import PlatenModel

/// Draws small pictures of PDFs' pages, in workers.
package struct PreviewRenderer: Sendable {
    private let pool: WorkerPool

    package init(workers: Workers, jobs: Int) {
        pool = WorkerPool(size: jobs, workers: workers)
    }

    /// How many PDFs are drawn at once.
    package var jobs: Int { pool.size }

    /// Draws the first pages, one into each of `pictures`. Returns those that could be drawn.
    package func draw(_ pdf: FilePath, as pictures: [FilePath]) async throws -> [FilePath] {
        do {
            return try await pool.perform(PreviewJob(pdf: pdf, pictures: pictures), isUrgent: false)
        } catch is JobFailure {
            return []
        }
    }

    /// Ends the workers.
    package func finish() { pool.shutDown() }
}
