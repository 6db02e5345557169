package import PlatenModel

/// Gives each of an input's e-invoices to the document whose pages print most of what it states.
package struct EInvoiceMatcher {
    /// What one document gets.
    package struct Share {
        package var invoice: EInvoice?
        /// A reason for review for each further e-invoice that fits no other document better.
        package var review: [String] = []
    }

    private struct Fit {
        let invoice: Int
        let document: Int
        let score: Int
        let sourcePage: Int
    }

    /// What each sign adds to a fit. The number and the total tell one invoice from the next, and its sender's other
    /// invoices have the rest too.
    private enum Weight {
        static let invoiceNumber = 4
        static let total = 4
        static let tax = 2
        static let date = 1
        static let sender = 1
        /// A covering letter may quote an invoice's number and its total, and is no receipt.
        static let receipt = 1
    }

    /// Each with the file that it is attached to. Nil for pages in memory.
    private let invoices: [(invoice: EInvoice, file: FilePath?)]

    package init(files: [ProbedFile]) {
        invoices = files.flatMap { file in Self.distinct(file.traits.eInvoices).map { ($0, file.path) } }
    }

    package init(_ invoices: [EInvoice]) {
        self.invoices = Self.distinct(invoices).map { ($0, nil) }
    }

    private static func distinct(_ all: [EInvoice]) -> [EInvoice] {
        all.indices.filter { index in !all[..<index].contains(where: all[index].statesSame) }.map { all[$0] }
    }

    /// - Parameter page: Loads a page's words. Only one page is held at a time.
    package func shares(of documents: [[SpooledPage]], page: (SpooledPage) throws -> Page) rethrows -> [Share] {
        var shares = [Share](repeating: Share(), count: documents.count)
        guard !invoices.isEmpty else { return shares }
        var best: [Int: Fit] = [:]
        for (document, pages) in documents.enumerated() {
            for fit in try fits(of: pages, document: document, page: page)
            where fit.score > best[fit.invoice]?.score ?? -1 {
                best[fit.invoice] = fit
            }
        }
        for fit in best.values.sorted(by: { ($1.score, $0.invoice) < ($0.score, $1.invoice) }) {
            var invoice = invoices[fit.invoice].invoice
            invoice.sourcePage = fit.sourcePage
            if let first = shares[fit.document].invoice {
                shares[fit.document].review.append(
                    "the e-invoice \(Self.summary(of: invoice)) is attached beside \(Self.summary(of: first)), "
                        + "and only the latter was used; check which belongs here")
            } else {
                shares[fit.document].invoice = invoice
            }
        }
        return shares
    }

    private func fits(of pages: [SpooledPage], document: Int, page: (SpooledPage) throws -> Page) rethrows -> [Fit] {
        let files = Set(pages.map(\.origin?.path))
        let candidates = invoices.indices.filter { files.contains(invoices[$0].file) }
        guard !candidates.isEmpty else { return [] }
        let clues = candidates.map { Self.clues(of: Statement(invoices[$0].invoice)) }
        var printed = PrintedClaims(clues.flatMap { $0.map(\.claim) })
        for spooled in pages {
            var loaded = try page(spooled)
            loaded.number = spooled.sourcePage
            printed.read(loaded)
        }
        return zip(candidates, clues).map { index, clues in
            let found = clues.filter { printed[$0.claim] != nil }
            let sourcePage = found.first.flatMap { printed[$0.claim]?.row.page } ?? pages[0].sourcePage
            let isReceipt = pages.contains { $0.metadata.classification.type == .receipt }
            let score = found.reduce(isReceipt ? Weight.receipt : 0) { $0 + $1.weight }
            return Fit(invoice: index, document: document, score: score, sourcePage: sourcePage)
        }
    }

    private static func clues(of invoice: Statement) -> [(claim: Claim, weight: Int)] {
        let clues: [(Claim?, Int)] = [
            (invoice.invoiceNumber.map(Claim.reference), Weight.invoiceNumber),
            (invoice.total.map(Claim.amount), Weight.total),
            (invoice.tax.map(Claim.amount), Weight.tax),
            (invoice.date.map(Claim.day), Weight.date),
            (invoice.sender.map(Claim.name), Weight.sender),
        ]
        return clues.compactMap { claim, weight in claim.map { ($0, weight) } }
    }

    private static func summary(of invoice: EInvoice) -> String {
        let account = invoice.ibans.first.map { " to \($0)" } ?? ""
        return "\(invoice.file.asStatedValue ?? "") (\(invoice.total ?? "")\(account))"
    }
}
