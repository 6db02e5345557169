import PlatenModel

/// Cutting apart the letters that touch.
extension ConnectedComponents {
    /// Of its own height. A wider component is several letters.
    private static let widestLetter = Ratio(3, 2)
    /// Of its own height, about the width of one letter.
    private static let sliceWidth = Ratio(2, 3)
    /// In pixels. A lower component is a dash, and stays whole.
    private static let lowestSlicedHeight = 8

    /// The boxes of the wanted components, with the wide ones cut into slices that each follow their own ink.
    func letterBoxes(where isWanted: (Int) -> Bool) -> [Box] {
        var whole: [Box] = []
        var slices: [Component] = []
        var firstSlices = [Int?](repeating: nil, count: all.count)
        for (index, box) in boxes.enumerated() where isWanted(index) {
            if box.width > Self.widestLetter * box.height, box.height >= Self.lowestSlicedHeight {
                firstSlices[index] = slices.count
                slices += repeatElement(Component(), count: (box.width - 1) / Self.sliceWidth.of(box.height) + 1)
            } else {
                whole.append(box)
            }
        }
        for (run, label) in zip(ink.runs, labels) {
            guard let firstSlice = firstSlices[Int(label)] else { continue }
            let box = all[Int(label)].box
            let left = Int32(box.left)
            let width = Int32(Self.sliceWidth.of(box.height))
            for slice in (run.start - left) / width...(run.end - 1 - left) / width {
                let start = left + slice * width
                let part = InkRuns.Run(row: run.row, start: max(run.start, start), end: min(run.end, start + width))
                slices[firstSlice + Int(slice)].add(part)
            }
        }
        return whole + slices.filter { $0.area > 0 }.map(\.box)
    }
}
