import PlatenInterop
import PlatenModel

extension Database.Row {
    /// A document's result without its pages, from the column `summary` of `volumes`.
    func summary() throws -> DocumentResult { try JSON.decode(DocumentResult.self, from: (text("summary") ?? "").utf8) }
}
