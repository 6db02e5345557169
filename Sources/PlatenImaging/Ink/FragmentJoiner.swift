import PlatenModel

/// Puts together the letters that faded or dotted print has left in pieces.
enum FragmentJoiner {
    /// The marks, with those that stand close above one another joined, the closest first.
    static func joined(_ marks: [Box], letter: Int) -> [Box] {
        let (across, down, tallest) = (max(1, letter / 7), max(2, letter / 4), 9 * letter / 5)
        var boxes = marks
        var parents = Array(marks.indices)
        func root(_ index: Int) -> Int {
            var index = index
            while parents[index] != index { index = parents[index] }
            return index
        }
        for pair in neighbours(marks, across: across, down: down, tallest: tallest).sorted(by: { $0.gap < $1.gap }) {
            let (one, other) = (root(pair.one), root(pair.other))
            let both = boxes[one].union(boxes[other])
            guard one != other, both.height <= tallest, both.width <= 2 * letter,
                7 * both.height > 8 * max(boxes[one].height, boxes[other].height)
            else { continue }
            (boxes[one], parents[other]) = (both, one)
        }
        return boxes.indices.filter { parents[$0] == $0 }.map { boxes[$0] }
    }

    /// Looks from left to right in bands twice as high as the tallest letter, which overlap by half.
    private static func neighbours(_ marks: [Box], across: Int, down: Int, tallest: Int) -> [(
        one: Int, other: Int, gap: Int
    )] {
        var bands: [Int: [Int]] = [:]
        for index in marks.indices where marks[index].height < tallest && marks[index].area > 2 {
            bands[marks[index].top / tallest, default: []].append(index)
        }
        var pairs: [(one: Int, other: Int, gap: Int)] = []
        for band in bands.keys.sorted() {
            let members = (bands[band, default: []] + bands[band + 1, default: []]).sorted {
                marks[$0].left < marks[$1].left
            }
            for (place, one) in members.enumerated() {
                for other in members[(place + 1)...].prefix(while: { marks[$0].left <= marks[one].right + across }) {
                    let (a, b) = (marks[one], marks[other])
                    let gap = max(a.top, b.top) - min(a.bottom, b.bottom)
                    if gap <= down, min(a.top, b.top) / tallest == band, 2 * gap > -min(a.height, b.height) {
                        pairs.append((one, other, max(0, gap) + 2 * max(0, b.left - a.right)))
                    }
                }
            }
        }
        return pairs
    }
}
