import PlatenInterop
import PlatenModel

/// What can be counted on a page that bears on its type.
struct PageFeatures {
    let wordCount: Int
    /// The longer side over the shorter, of the part that has text.
    let textElongation: Double
    let isCardShaped: Bool
    let rules: Int
    /// The share of the words that stand in long lines of mostly lower-case words.
    let proseShare: Double
    let amounts: Int
    let labels: Int
    let tickBoxes: Int
    let contacts: Int
    let machineReadableLines: Int
    let receiptWords: Int
    let formWords: Int
    let identityWords: Int

    init(lines: [Line], size: PixelSize, rules: Int) {
        let words = lines.words.map(\.text)
        let plain = Set(words.flatMap(\.terms))
        func hits(_ list: KeyPath<Lexicon, Set<String>>) -> Int {
            Lexicon.combined[keyPath: list].count(where: plain.contains)
        }
        let extent = Box(around: lines.filter { $0.confidence > 0.5 }.map(\.box)) ?? size.box
        let prose = lines.filter { $0.words.count >= 6 && $0.words.count(where: Self.isProse) * 2 > $0.words.count }

        wordCount = words.count
        textElongation = Double(extent.height) / Double(max(1, extent.width))
        isCardShaped = (1.35...1.9).contains(Double(size.width) / Double(size.height))
        self.rules = rules
        proseShare = Double(prose.words.count) / Double(max(1, words.count))
        amounts = words.count(where: Self.isAmount)
        labels = words.count { $0.hasSuffix(":") }
        tickBoxes = words.count { $0 == TickMark.empty || $0 == TickMark.ticked }
        contacts = lines.count { $0.text.isContactDetail }
        machineReadableLines = lines.count { $0.text.count >= 25 && $0.text.count { $0 == "<" } >= 3 }
        (receiptWords, formWords, identityWords) = (hits(\.receiptHints), hits(\.formHints), hits(\.identityHints))
    }

    /// Scripts without capitals count as lower case.
    private static func isProse(_ word: Word) -> Bool {
        word.text.first.map { $0.isLetter && !$0.isUppercase } ?? false
    }

    /// Perhaps with a currency or a tax code behind it.
    private static func isAmount(_ word: String) -> Bool {
        let tail = Array(
            word.utf8.reversed().drop { !(0x30...0x39).contains($0) }.prefix(4).reversed().map {
                Character(Unicode.Scalar($0))
            })
        return tail.count == 4 && tail[0].isNumber && ".,".contains(tail[1]) && tail[2].isNumber && tail[3].isNumber
    }
}
