/// Which page of an input: of which scanned side, counted from 1, and whether the second of an open book.
package struct PageSlot: Hashable, Sendable, Codable {
    package let side: Int
    package let isSecond: Bool

    package init(side: Int, isSecond: Bool = false) {
        self.side = side
        self.isSecond = isSecond
    }
}
