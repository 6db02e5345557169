/// A page that is in no output.
public struct DroppedPage: Hashable, Sendable, Codable {
    /// Its number in the input.
    public let sourcePage: Int
    /// `blank` or `separator`.
    public let reason: String
}

/// Sorts a stack of scanned pages into documents.
package enum Stack {
    package enum Role: String, Sendable, Codable {
        case content, blank, separator
    }

    package struct Bundle: Equatable {
        /// Places in the stack.
        package var pages: [Int] = []
        package var dropped: [DroppedPage] = []
    }

    /// The order in which to take sides that came as all the fronts and then all the backs in reverse.
    package static func collated(_ count: Int) -> [Int] {
        (0..<count).map { $0 % 2 == 0 ? $0 / 2 : count - 1 - $0 / 2 }
    }

    /// There is at least one bundle, and each has at least one page.
    ///
    /// - Returns: Also whether anything was there to cut at.
    package static func bundles(of pages: [(sourcePage: Int, role: Role)], pipeline: Pipeline) -> (
        bundles: [Bundle], isCut: Bool
    ) {
        let cut = pipeline.ingest.split.role
        let pieces = pages.indices.split { pages[$0].role == cut }
        // The empty back of a separator sheet makes no document.
        let wanted = pieces.filter { piece in piece.contains { pages[$0].role != .blank } }
        guard !wanted.isEmpty else {
            let kept = pipeline.enhance.dropBlank || cut != nil ? [0] : Array(pages.indices)
            return ([Bundle(pages: kept, dropped: dropped(pages, in: kept.count..<pages.count))], false)
        }
        let bundles = wanted.indices.map { index in
            let kept = wanted[index].filter { !pipeline.enhance.dropBlank || pages[$0].role != .blank }
            let start = index == 0 ? 0 : wanted[index - 1].upperBound
            let span = start..<(index == wanted.count - 1 ? pages.count : wanted[index].upperBound)
            return Bundle(pages: kept, dropped: dropped(pages, in: Set(span).subtracting(kept).sorted()))
        }
        return (bundles, pages.contains { $0.role == cut })
    }

    private static func dropped(_ pages: [(sourcePage: Int, role: Role)], in places: some Sequence<Int>)
        -> [DroppedPage]
    {
        places.map { DroppedPage(sourcePage: pages[$0].sourcePage, reason: pages[$0].role.rawValue) }
    }
}

extension Page {
    package func role(in pipeline: Pipeline) -> Stack.Role {
        if barcodes.contains(where: { $0.text.trimmed == pipeline.ingest.separatorText }) { return .separator }
        return blank ? .blank : .content
    }
}

extension Pipeline {
    package var readsBarcodes: Bool {
        ingest.barcodes || ingest.split == .separator || export.name.uses(.barcode)
            || classify.tags.contains { !$0.barcodes.isEmpty }
    }

    package func checkCollation(of count: Int) throws {
        guard ingest.collate, count % 2 == 1 else { return }
        throw PlatenError(
            .input, "it has \(count.counting("page")), and `ingest.collate` needs a back for every front",
            remedy: "scan the missing side, or turn `ingest.collate` off")
    }
}
