package import PlatenImaging
package import PlatenModel

extension [Line] {
    /// With a word for each tick box, in the line that it stands beside, and without what the box was misread as.
    /// A square within a longer word is one of its characters.
    package func marking(_ boxes: [TickBox]) -> [Line] {
        boxes.reduce(into: self) { lines, tick in
            let level = lines.indices.filter {
                (lines[$0].box.top..<lines[$0].box.bottom).contains(Int(tick.box.center.y))
            }
            func distance(_ index: Int) -> Int {
                Swift.max(lines[index].box.left - tick.box.right, tick.box.left - lines[index].box.right)
            }
            guard let index = level.min(by: { distance($0) < distance($1) }), distance(index) < 12 * tick.box.width
            else { return }
            let line = lines[index]
            let covered = line.words.filter { $0.box.covers(tick.box) }
            guard covered.allSatisfy({ $0.box.width < 3 * tick.box.width / 2 }),
                !covered.contains(where: { $0.text.unicodeScalars.contains(where: Script.isUnspaced) })
            else { return }
            var words = line.words.filter { !covered.contains($0) }
            let word = Word(tick.isTicked ? TickMark.ticked : TickMark.empty, box: tick.box, confidence: 0.95)
            words.insert(word, at: words.firstIndex { $0.box.left > tick.box.left } ?? words.count)
            lines[index] = Line(words: words, baseline: line.baseline, paragraph: line.paragraph) ?? line
        }
    }
}
