import PlatenInterop
import PlatenModel

/// The differences between two readings, sorted into those that OCR makes and those that were printed.
struct SheetComparison {
    private typealias Token = Transcript.Token

    /// Differences of which both readings are sure, and that no bad print explains.
    private var contradictions = 0
    /// Differences of which both are sure, and that bad print may explain: one letter, or a word's end.
    private var nearMisses = 0
    /// Differences of which one reading is unsure.
    private var misreadings = 0
    /// Those of them in which the words are not even alike, as with handwriting.
    private var garbles = 0
    /// The sure words that only one of the two has.
    private var additions = 0
    private var unsureAdditions = 0
    /// Whether a time of day, and a long number, have other digits. Both at once are the next sale, however unsure.
    private var hasOtherTime = false
    private var hasOtherSerial = false
    private let wordCount: Int
    private let hasUnreadInk: Bool

    /// On second scans of real receipts, a misread digit had less than this in one of the two readings.
    private static let sureConfidence = 0.85
    /// Above this, OCR gets one digit of a number wrong, but hardly two.
    private static let fairConfidence = 0.6
    /// The worst pair of real scans had two thirds of its words in common.
    private static let leastSharedWords = 0.55
    /// A stamp or a note has about so many words.
    private static let wordsInStamp = 8
    /// A till's faded print loses whole lines.
    private static let wordsForEachLostOne = 8
    private static let lettersForEachMisreading = 3
    /// Shorter words are as often specks.
    private static let leastLetters = 3
    private static let leastSerialDigits = 5

    /// Nil if they have too little in common to be worth comparing.
    init?(_ first: Transcript.Sheet, _ second: Transcript.Sheet) {
        let one = Array(first.rows.joined())
        let other = Array(second.rows.joined())
        wordCount = max(one.count, other.count)
        hasUnreadInk = first.hasUnreadInk || second.hasUnreadInk
        let shared = one.count - Self.unmatched(one, by: other).count
        guard Double(shared) >= Self.leastSharedWords * Double(wordCount) else { return nil }
        if first.ticks.count == second.ticks.count, first.ticks != second.ticks { contradictions += 1 }
        if Self.hasExchangedWords(first.rows, second.rows) { contradictions += 1 }
        // A row that is askew may be read before or after its neighbour, so a word that has moved is no difference.
        let gaps = Self.gaps(between: one, and: other)
        let left = Set(gaps.flatMap(\.one).map(\.folded))
        let right = Set(gaps.flatMap(\.other).map(\.folded))
        for gap in gaps {
            let own = gap.one.filter { !right.contains($0.folded) }
            let others = gap.other.filter { !left.contains($0.folded) }
            let isExchange = gap.one.count == 1 && gap.other.count == 1
            note(isExchange ? gap.one : own, isExchange ? gap.other : others)
        }
        let newTerms = Self.newTerms(one, beside: other) + Self.newTerms(other, beside: one)
        if DuplicateWords.otherKind.isFound(in: newTerms) { contradictions += 1 }
    }

    func isSamePaper(_ type: DocumentType) -> Bool {
        // Where nothing else was misread, a near miss was printed.
        guard contradictions == 0, !(hasOtherTime && hasOtherSerial), nearMisses <= misreadings + unsureAdditions else {
            return false
        }
        return switch type {
        case .receipt: additions <= Self.wordsInStamp + wordCount / Self.wordsForEachLostOne
        // What is written into a form by hand is read badly, or not at all.
        case .form: garbles == 0 && !hasUnreadInk && additions + unsureAdditions <= misreadings
        default: garbles <= 1 && additions <= Self.wordsInStamp + misreadings
        }
    }

    private mutating func note(_ one: [Token], _ other: [Token]) {
        let texts = [one, other].map { FoldedText(joining: $0.map(\.folded)) }
        guard texts[0] != texts[1] else { return }
        guard !one.isEmpty, !other.isEmpty else {
            let added = (one + other).filter { $0.folded.count >= Self.leastLetters }
            additions += added.count { $0.confidence >= Self.sureConfidence }
            unsureAdditions += added.count { $0.confidence < Self.sureConfidence }
            return
        }
        if one.count == other.count, one.count > 1 {
            for (word, counterpart) in zip(one, other) { note([word], [counterpart]) }
        } else if one.count != other.count, Self.hasOwnWord(one, beside: texts[1]),
            Self.hasOwnWord(other, beside: texts[0])
        {
            contradictions += 1
        } else {
            classify(one + other, texts[0], texts[1])
        }
    }

    private mutating func classify(_ words: [Token], _ one: FoldedText, _ other: FoldedText) {
        guard !words.contains(where: { DuplicateWords.copyMarks.isFound(in: $0.text.terms) }) else { return }
        let confidence = words.map(\.confidence).min() ?? 0
        let isBrokenOff = one.contains(other) || other.contains(one)
        let isAlike = isBrokenOff || one.resembles(other, lettersForEachEdit: Self.lettersForEachMisreading)
        let areNumbers = words.allSatisfy { $0.text.digitCount > 0 }
        let areWords = min(one.count, other.count) >= Self.leastLetters
        guard confidence >= Self.sureConfidence else {
            let isOtherNumber =
                areNumbers && words.count == 2 && one.count == other.count && one.distance(to: other) > 1
            if isOtherNumber, confidence >= Self.fairConfidence { contradictions += 1 }
            if words.count == 2 { noteOtherDigits(words[0].text, words[1].text) }
            if !isAlike, areWords { garbles += 1 }
            misreadings += 1
            return
        }
        if areNumbers ? !isBrokenOff : !isAlike && areWords {
            contradictions += 1
        } else if !isBrokenOff || (areNumbers && words.allSatisfy { $0.text.first?.isLetterOrNumber == true }) {
            nearMisses += 1
        }
    }

    private mutating func noteOtherDigits(_ one: String, _ other: String) {
        guard one.digitCount == other.digitCount, one.filter(\.isNumber) != other.filter(\.isNumber) else { return }
        if one.contains(/\d:\d\d/) {
            hasOtherTime = true
        } else if one.digitCount >= Self.leastSerialDigits {
            hasOtherSerial = true
        }
    }

    /// Whether there is a sure word of which the other text has hardly a part.
    private static func hasOwnWord(_ words: [Token], beside text: FoldedText) -> Bool {
        let trigrams = Set(text.trigrams)
        return words.contains { word in
            word.confidence >= sureConfidence && word.folded.count > leastLetters
                && word.folded.share(in: trigrams) == 0
                && !DuplicateWords.copyMarks.isFound(in: word.text.terms)
        }
    }

    /// Whether a row has the same words in another order, as a ticket for the way back has.
    private static func hasExchangedWords(_ one: [[Token]], _ other: [[Token]]) -> Bool {
        func sureRows(_ rows: [[Token]]) -> [[FoldedText]] {
            rows.filter { $0.allSatisfy { $0.confidence >= sureConfidence } }.map { $0.map(\.folded) }
        }
        let orders = Dictionary(grouping: sureRows(one), by: Set.init)
        return sureRows(other).contains { row in
            orders[Set(row)].map { !$0.contains(row) && $0.contains { $0.count == row.count } } == true
        }
    }

    /// The terms of the words that are like none of the other reading's.
    private static func newTerms(_ words: [Token], beside others: [Token]) -> [String] {
        let unexplained = unmatched(others, by: words)
        return unmatched(words, by: others).filter { word in
            !unexplained.contains { $0.folded.resembles(word.folded, lettersForEachEdit: lettersForEachMisreading) }
        }.flatMap(\.text.terms)
    }

    private static func unmatched(_ words: [Token], by others: [Token]) -> [Token] {
        var counts = Dictionary(others.map { ($0.folded, 1) }, uniquingKeysWith: +)
        return words.filter { word in
            counts[word.folded, default: 0] -= 1
            return counts[word.folded, default: 0] < 0
        }
    }

    /// What each has between the words that they share.
    private static func gaps(between one: [Token], and other: [Token]) -> [(one: [Token], other: [Token])] {
        var removed: Set<Int> = []
        var inserted: Set<Int> = []
        for change in other.map(\.folded).difference(from: one.map(\.folded)) {
            switch change {
            case .remove(let offset, _, _): removed.insert(offset)
            case .insert(let offset, _, _): inserted.insert(offset)
            }
        }
        var gaps: [(one: [Token], other: [Token])] = []
        var rest = one.indices[...]
        var otherRest = other.indices[...]
        while !rest.isEmpty || !otherRest.isEmpty {
            let own = rest.prefix(while: removed.contains)
            let others = otherRest.prefix(while: inserted.contains)
            if !own.isEmpty || !others.isEmpty { gaps.append((own.map { one[$0] }, others.map { other[$0] })) }
            rest = rest.dropFirst(own.count + 1)
            otherRest = otherRest.dropFirst(others.count + 1)
        }
        return gaps
    }
}
