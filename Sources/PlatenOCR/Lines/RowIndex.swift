import PlatenModel

/// Finds the boxes near a place without looking at all of a page's boxes.
struct RowIndex {
    private let step: Int
    private var rows: [Int: [Int]] = [:]

    /// - Parameter step: The height of the bands that the boxes are sorted into.
    init(_ boxes: [Box] = [], step: Int) {
        self.step = max(1, step)
        for (index, box) in boxes.enumerated() { insert(index, at: box) }
    }

    mutating func insert(_ index: Int, at box: Box) {
        for row in box.top / step...box.bottom / step { rows[row, default: []].append(index) }
    }

    /// The boxes that may reach this height.
    func indices(at y: Int) -> [Int] { rows[y / step] ?? [] }

    /// The boxes that may reach between these heights, each once.
    func indices(from top: Int, to bottom: Int) -> [Int] {
        let all = stride(from: top / step, through: bottom / step, by: 1).flatMap { rows[$0] ?? [] }.sorted()
        return all.indices.compactMap { $0 == 0 || all[$0] != all[$0 - 1] ? all[$0] : nil }
    }
}
