import PlatenImaging
import PlatenModel

/// Letters that stand far apart: in a spaced heading, or one to a box on a form.
struct SpacedRow {
    /// Each word's characters, from the left.
    let words: [[Box]]
    /// Whether the walls of boxes stand between the letters.
    let isBoxed: Bool
    let baseline: Int
    let letterHeight: Int

    /// Fewer letters far apart are initials, or the heads of columns.
    static let leastLetters = 3
    /// The letters' height is at this quantile, which is among the capitals.
    private static let heightQuantile = 0.75
    /// The baseline is at this quantile of the letters' feet, a little above the median because some descend.
    private static let baselineQuantile = 0.4
    /// The usual gap is at this quantile, a little below the median because some gaps part words.
    private static let gapQuantile = 0.4
    /// In letter heights: the least usual gap, and the widest without boxes. Beyond it letters head a table's columns.
    private static let narrowestGap = 0.25
    private static let widestOpenGap = 1.2
    /// In letter heights. From one box to the next is no farther, and from one cell of a table to the next mostly is.
    private static let widestBoxPitch = 3.6
    /// A gap that is this many times the usual one ends a word, and so does such a step from box to box.
    private static let leastWordGap = 1.55
    /// In letter heights. Pieces that are closer are one character.
    private static let widestBreak = 0.08
    /// In letter heights. A wall is thinner than this, and reaches this far below the baseline.
    private static let thickestWall = 0.25
    private static let wallDepth = 0.12
    /// Lighter than mid-gray, since a wall is a thin line.
    private static let wallThreshold: UInt8 = 190
    /// This share of the gaps have a wall, in a row of boxes.
    private static let leastWalledShare = Ratio(3, 4)

    /// Nil if the pieces stand as usual letters do, or as nothing does that is one word.
    ///
    /// - Parameters:
    ///   - letters: The row's larger pieces.
    ///   - others: Pieces near it, among them its stops and accents.
    init?(_ letters: [Box], others: [Box], in image: Raster) {
        guard let height = letters.map(\.height).quantile(Self.heightQuantile),
            let baseline = letters.map(\.bottom).quantile(Self.baselineQuantile),
            let extent = Box(around: letters)
        else { return nil }
        let rows = extent.expanded(x: 0, y: height / 3)
        let foot = baseline + max(2, Int(Self.wallDepth * Double(height)))
        let pieces = (letters + others.filter { rows.intersection($0) == $0 }).filter {
            Double($0.width) > Self.thickestWall * Double(height) || $0.bottom <= foot || 2 * $0.height < height
        }
        let characters = Self.characters(of: pieces, gap: Int(Self.widestBreak * Double(height)))
        guard characters.count >= Self.leastLetters else { return nil }
        let neighbours = Array(zip(characters, characters.dropFirst()))
        let walled = neighbours.count { Self.hasWall(in: image, from: $0.right, to: $1.left, at: foot) }
        isBoxed = walled >= Self.leastWalledShare * neighbours.count
        let gaps = neighbours.map { Double($1.left - $0.right) }
        let steps = isBoxed ? neighbours.map { $1.center.x - $0.center.x } : gaps
        guard let gap = gaps.quantile(Self.gapQuantile), let step = steps.quantile(Self.gapQuantile),
            gap >= Self.narrowestGap * Double(height),
            step <= (isBoxed ? Self.widestBoxPitch : Self.widestOpenGap) * Double(height)
        else { return nil }
        var words = [[characters[0]]]
        for (character, stepBefore) in zip(characters.dropFirst(), steps) {
            if stepBefore > Self.leastWordGap * step { words.append([]) }
            words[words.count - 1].append(character)
        }
        self.words = words
        self.baseline = baseline
        letterHeight = height
    }

    var box: Box { Box(around: Array(words.joined())) ?? .empty }

    /// The row with its letters closed up.
    func collage(from image: Raster) -> Collage {
        var collage = Collage(letterHeight: letterHeight)
        for word in words {
            for character in word {
                let cutting = character.expanded(x: 1, y: 1)
                collage.append(
                    image.cropped(to: cutting), rise: baseline - cutting.top, startsWord: character == word[0])
            }
        }
        return collage
    }

    /// The pieces from the left, with those that share columns as one.
    private static func characters(of pieces: [Box], gap: Int) -> [Box] {
        pieces.sorted { $0.left < $1.left }.reduce(into: []) { characters, piece in
            guard let last = characters.last, piece.left - last.right <= gap else { return characters.append(piece) }
            characters[characters.count - 1] = last.union(piece)
        }
    }

    /// Whether an upright line, and no underline, crosses a row between two columns.
    private static func hasWall(in image: Raster, from left: Int, to right: Int, at row: Int) -> Bool {
        let levels = image.cropped(to: Box(left: left, top: row, right: right, bottom: row + 1)).bytes
        return levels.contains { $0 < wallThreshold } && 2 * levels.count { $0 < wallThreshold } < levels.count
    }
}
