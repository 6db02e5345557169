import PlatenModel
package import PlatenStore
import PlatenSystem

extension Corrector {
    /// Starts a new document at each of these pages, which are counted from 1 within the document.
    ///
    /// - Returns: The parts, in order.
    package func cut(_ document: DocumentReference, at pages: [Int]) async throws -> [RevisedDocument] {
        try await regroup(request: "cut \(document) \(pages)") { finder in
            let (result, number) = try finder.find(document)
            let anchors = result.anchors(ofDocument: number)
            if let wrong = pages.first(where: { $0 < 2 || $0 > anchors.count }) ?? (pages.isEmpty ? 0 : nil) {
                let range = anchors.count == 2 ? "page 2" : "a page from 2 to \(anchors.count)"
                throw PlatenError(
                    .usage, path: document.shown,
                    "it has \(anchors.count.counting("page")), so no new document can start at page \(wrong)",
                    remedy: anchors.count == 1 ? "name a longer document" : "name \(range)")
            }
            let starts = ([1] + pages).uniqued.sorted().map { anchors[$0 - 1] }
            let numberings = Numbering.ofParts(
                starts.count, cutting: number, of: result.documents.map(\.document.numbering))
            let boundaries = zip(starts, numberings).map { ($0, Amendments.Boundary.cut(numbering: $1)) }
            return BoundaryChange(
                result: result, numbers: [number], boundaries: Dictionary(uniqueKeysWithValues: boundaries))
        }
    }

    /// Makes one document of two that follow each other in the same input. They may be named in either order.
    package func join(_ one: DocumentReference, _ other: DocumentReference) async throws -> RevisedDocument {
        let joined = try await regroup(request: "join \(one) \(other)") { finder in
            let (result, number) = try finder.find(one)
            let second = try finder.find(other)
            func refusal(_ cause: String) -> PlatenError {
                PlatenError(
                    .usage, path: other.shown, cause, remedy: "name two documents that follow each other in one input")
            }
            guard second.result.id == result.id else {
                throw refusal("it comes from \(second.result.source.path), and \(one.shown) from \(result.source.path)")
            }
            let numbers = [number, second.number].sorted()
            guard numbers[0] != numbers[1] else { throw refusal("it is the same document as \(one.shown)") }
            guard numbers[1] == numbers[0] + 1 else {
                throw refusal("\(result.name(ofDocument: numbers[0] + 1)) stands between it and \(one.shown)")
            }
            let starts = numbers.map { result.anchors(ofDocument: $0)[0] }
            let numbering = result.documents[numbers[0]].document.numbering
            return BoundaryChange(
                result: result, numbers: numbers, boundaries: [starts[0]: .cut(numbering: numbering), starts[1]: .join])
        }
        return joined[0]
    }

    private struct BoundaryChange: Sendable {
        let result: StoredResult
        let numbers: [Int]
        let boundaries: [PageAnchor: Amendments.Boundary]
    }

    private func regroup(request: String, decide: @escaping @Sendable (DocumentFinder) throws -> BoundaryChange)
        async throws -> [RevisedDocument]
    {
        try await inSession(for: request) { work in
            if let recovered = work.recovered { return recovered }
            for _ in 0..<Self.attempts {
                let (change, settings) = try await blocking { _ in
                    let change = try decide(DocumentFinder(in: output))
                    guard !change.result.replacedInput else {
                        throw PlatenError(
                            .usage, path: FilePath(change.result.source.path),
                            "it was made searchable in place, and so is its own original",
                            remedy: "run it into an output folder with -o, and cut it there")
                    }
                    let settings = try FiledSettings(
                        of: change.result, document: change.numbers[0], in: work.session, over: defaults)
                    return (change, settings)
                }
                let reviser = Reviser(
                    session: work.session, pool: work.pool, result: change.result, numbers: change.numbers,
                    settings: settings)
                if let documents = try await reviser.make(.boundaries(change.boundaries), request: request) {
                    return documents
                }
            }
            throw keepsChanging
        }
    }
}
