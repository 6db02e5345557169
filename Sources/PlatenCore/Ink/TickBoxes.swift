/// A small square on a form, empty or marked.
package struct TickBox: Sendable {
    package static let (empty, ticked) = ("☐", "☒")

    let box: Box
    let isTicked: Bool

    /// Its sides are inked over this share of their length, and a tick covers at least this share of its inside.
    private static let (leastSide, leastTick) = (0.94, 0.07)

    /// Nil unless the patch is a square of about a letter's size with all four corners.
    init?(_ patch: ConnectedComponents.Patch, in gray: Raster, letter: Int) {
        box = patch.box
        let (short, long) = (min(box.width, box.height), max(box.width, box.height))
        guard 10 * short >= 11 * letter, long <= 4 * letter, 4 * long <= 5 * short, short >= 12, patch.fill < 0.7 else {
            return nil
        }
        let (image, rim) = (gray.cropped(to: box), max(2, short / 12))
        func isInk(_ x: Int, _ y: Int) -> Bool { image.bytes[y * image.size.width + x] < 170 }
        let (wide, high) = (box.width, box.height)
        let sides = [
            (0..<wide).count { x in (0..<rim).contains { isInk(x, $0) } } * 100 / wide,
            (0..<wide).count { x in (1...rim).contains { isInk(x, high - $0) } } * 100 / wide,
            (0..<high).count { y in (0..<rim).contains { isInk($0, y) } } * 100 / high,
            (0..<high).count { y in (1...rim).contains { isInk(wide - $0, y) } } * 100 / high,
        ]
        guard sides.allSatisfy({ Double($0) >= 100 * Self.leastSide }) else { return nil }
        let inside = image.cropped(to: image.size.box.expanded(x: -wide / 4, y: -high / 4)).bytes
        isTicked = Double(inside.count { $0 < 170 }) >= Self.leastTick * Double(inside.count)
    }
}

extension [Line] {
    /// With a word for each tick box, in the line that it stands beside, and without what the box was misread as.
    /// A square within a longer word is one of its characters.
    func marking(_ boxes: [TickBox]) -> [Line] {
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
            let word = Word(tick.isTicked ? TickBox.ticked : TickBox.empty, box: tick.box, confidence: 0.95)
            words.insert(word, at: words.firstIndex { $0.box.left > tick.box.left } ?? words.count)
            lines[index] = Line(words: words, baseline: line.baseline, paragraph: line.paragraph) ?? line
        }
    }
}
