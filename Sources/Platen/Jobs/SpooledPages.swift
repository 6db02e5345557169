import PlatenModel
import PlatenStore

extension [ProbedFile] {
    var sideCount: Int { reduce(0) { $0 + $1.indices.count } }
}

extension [SpooledPage] {
    var types: [DocumentType] { map(\.metadata.classification.type) }
}

extension [[SpooledPage]] {
    /// The pages of each document.
    package func pages(of documents: [OutputDocument]) -> [[SpooledPage]] {
        let bySlot = Dictionary(uniqueKeysWithValues: joined().map { ($0.slot, $0) })
        return documents.map { $0.slots.compactMap { bySlot[$0] } }
    }
}

extension Spool {
    /// Loads a document's page by its number.
    func reader(of pages: [SpooledPage]) -> (Int) throws -> Page {
        { number in
            var page = try encodedPage(at: pages[number - 1].slot).decoded()
            page.number = number
            page.sourcePage = pages[number - 1].sourcePage
            return page
        }
    }
}
