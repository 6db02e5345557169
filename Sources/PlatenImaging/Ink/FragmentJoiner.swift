import PlatenModel

/// Puts together the letters that faded or dotted print has left in pieces.
struct FragmentJoiner {
    /// Two marks, by their indices, that may be pieces of one letter.
    private struct Pair {
        let left: Int
        let right: Int
        let distance: Int
    }

    /// In letter heights. Pieces lie closer than neighbouring letters, and closer than neighbouring lines.
    private static let widestGapAcross = Ratio(1, 7)
    private static let widestGapDown = Ratio(1, 4)
    /// In letter heights. What is larger reaches into the next line, or the next letter.
    private static let tallestLetter = Ratio(9, 5)
    private static let widestLetter = 2
    /// Joining must make a mark this much higher. Otherwise the two stand side by side.
    private static let leastGrowth = Ratio(8, 7)
    /// In pixels. A mark of no more is dust.
    private static let largestDustArea = 2
    /// A gap across counts this many times, since that is where one letter ends and the next begins.
    private static let weightAcross = 2

    // In pixels.
    private let gapAcross: Int
    private let gapDown: Int
    private let tallest: Int
    private let widest: Int

    init(letterHeight: Int) {
        gapAcross = max(1, Self.widestGapAcross.of(letterHeight))
        gapDown = max(2, Self.widestGapDown.of(letterHeight))
        tallest = Self.tallestLetter.of(letterHeight)
        widest = Self.widestLetter * letterHeight
    }

    /// The marks, with those that stand close above one another joined, the closest first.
    func join(_ marks: [Box]) -> [Box] {
        var boxes = marks
        var parents = Array(marks.indices)
        func root(_ index: Int) -> Int {
            var index = index
            while parents[index] != index { index = parents[index] }
            return index
        }
        for pair in pairs(among: marks).sorted(by: { $0.distance < $1.distance }) {
            let one = root(pair.left)
            let other = root(pair.right)
            let both = boxes[one].union(boxes[other])
            guard one != other, both.height <= tallest, both.width <= widest,
                both.height > Self.leastGrowth * max(boxes[one].height, boxes[other].height)
            else { continue }
            boxes[one] = both
            parents[other] = one
        }
        return boxes.indices.filter { parents[$0] == $0 }.map { boxes[$0] }
    }

    /// Looks from left to right in bands twice as high as the tallest letter, which overlap by half.
    private func pairs(among marks: [Box]) -> [Pair] {
        var bands: [Int: [Int]] = [:]
        for index in marks.indices where marks[index].height < tallest && marks[index].area > Self.largestDustArea {
            bands[marks[index].top / tallest, default: []].append(index)
        }
        var pairs: [Pair] = []
        for band in bands.keys.sorted() {
            var members = bands[band, default: []] + bands[band + 1, default: []]
            members.sort { marks[$0].left < marks[$1].left }
            for (place, one) in members.enumerated() {
                let left = marks[one]
                for other in members[(place + 1)...] {
                    let right = marks[other]
                    guard right.left <= left.right + gapAcross else { break }
                    let gap = max(left.top, right.top) - min(left.bottom, right.bottom)
                    let startsInBand = min(left.top, right.top) / tallest == band
                    let overlapsLittle = 2 * gap > -min(left.height, right.height)
                    guard gap <= gapDown, startsInBand, overlapsLittle else { continue }
                    let distance = max(0, gap) + Self.weightAcross * max(0, right.left - left.right)
                    pairs.append(Pair(left: one, right: other, distance: distance))
                }
            }
        }
        return pairs
    }
}
