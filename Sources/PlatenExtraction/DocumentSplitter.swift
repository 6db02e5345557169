package import PlatenModel

/// The split stage: cuts a stack of pages into documents, and leaves out separator sheets and blank pages.
package struct DocumentSplitter {
    /// What the splitter needs to know about a page.
    package typealias Entry = (sourcePage: Int, role: PageRole)

    /// The pages of one document.
    package struct PageGroup: Equatable {
        /// Places in the stack. There is at least one.
        package let pages: [Int]
        package let dropped: [DroppedPage]
        /// What follows the input's name in the document's own, such as `-002`. Empty if there was nothing to cut at.
        package let numbering: String
    }

    private let cut: PageRole?
    private let dropsBlank: Bool

    package init(at policy: SplitPolicy, dropsBlank: Bool) {
        cut = policy.role
        self.dropsBlank = dropsBlank
    }

    /// The order in which to take sides that came as all the fronts and then all the backs in reverse.
    package static func collated(_ count: Int) -> [Int] {
        (0..<count).map { $0 % 2 == 0 ? $0 / 2 : count - 1 - $0 / 2 }
    }

    /// There is at least one group, even of a stack with nothing on any page.
    package func split(_ stack: [Entry]) -> [PageGroup] {
        func dropped(_ places: some Sequence<Int>) -> [DroppedPage] {
            places.map { DroppedPage(sourcePage: stack[$0].sourcePage, role: stack[$0].role) }
        }
        // The empty back of a separator sheet makes no document.
        let pieces = stack.indices.split { stack[$0].role == cut }.filter { piece in
            piece.contains { stack[$0].role != .blank }
        }
        guard !pieces.isEmpty else {
            let kept = dropsBlank || cut != nil ? [0] : Array(stack.indices)
            return [PageGroup(pages: kept, dropped: dropped(kept.count..<stack.count), numbering: "")]
        }
        let isCut = stack.contains { $0.role == cut }
        return pieces.enumerated().map { index, piece in
            let kept = piece.filter { !dropsBlank || stack[$0].role != .blank }
            let start = index == 0 ? 0 : pieces[index - 1].upperBound
            let end = index == pieces.count - 1 ? stack.count : piece.upperBound
            return PageGroup(
                pages: kept, dropped: dropped(Set(start..<end).subtracting(kept).sorted()),
                numbering: isCut ? "-" + (index + 1).padded(to: 3) : "")
        }
    }
}
