import PlatenModel

/// One more reading of the doubtful words.
struct RecognitionPass {
    let recognizer: LineRecognizer
    var scaling = LineCrop.Scaling.standard
    /// The weight of its vote, against the first reading's 1.
    var weight = 1.0
}

/// Reads doubtful words again in other ways, and lets the readings vote. A word whose vote is decided is read no more.
struct Rereader {
    let passes: [RecognitionPass]
    /// Words that are less likely than this are read again. Few that are surer would be changed by a vote.
    var sureProbability = 0.8
    /// The share of a page's text that may be read again. A page of few words is not held to it.
    let budget: Double

    /// In ascents, about the length of ten lines.
    private static let leastBudget = 400.0
    /// Words nearest to this probability are read again first. Surer ones are mostly right, and what has next to no
    /// chance is seldom text.
    private static let mostPromisingProbability = 0.4
    /// A passage whose characters are less likely than this, even in its best word, is not made legible by a vote.
    private static let leastCharacterProbability = 0.45
    /// In ascents. A few letters on each side tell the network as much as a whole word does.
    private static let longestContext = 2.0
    /// Where these stand side by side, the network has hardly a step for each, and may drop one with little doubt.
    private static let narrowLetters: Set<Character> = ["i", "l", "I"]
    private static let sureProbabilityOfNarrowLetters = 0.99

    /// Some neighbouring segments of a line, all doubtful.
    private struct Passage {
        /// The index of the line.
        let line: Int
        let segments: Range<Int>
        let columns: Range<Int>
        /// The columns with some more on each side, which tell the network the size and the case.
        let context: Range<Int>
        /// The probability of the least likely segment.
        let probability: Double
    }

    func revise(_ lines: [RecognizedLine]) -> [RecognizedLine] {
        // From the right, so that replacing one passage does not move the segments of the next.
        let passages = passagesWithinBudget(in: lines).sorted { $0.segments.lowerBound > $1.segments.lowerBound }
        var ballots = passages.map { Ballot(first: Array(lines[$0.line].segments[$0.segments])) }
        for (number, pass) in passes.enumerated() {
            let outstanding = passes[number...].reduce(0) { $0 + $1.weight }
            let open = ballots.indices.filter {
                !ballots[$0].isDecided(against: outstanding) && ballots[$0].admits(pass.recognizer.model.alphabet)
            }
            let inputs = open.map { lines[passages[$0].line].input(columns: passages[$0].context) }
            for (index, reading) in zip(open, pass.recognizer.read(inputs, scaling: pass.scaling)) {
                ballots[index].add(reading.compactMap { $0.part(within: passages[index].columns) }, weight: pass.weight)
            }
        }
        var revised = lines
        for (passage, ballot) in zip(passages, ballots) {
            revised[passage.line].segments.replaceSubrange(passage.segments, with: ballot.result)
        }
        return revised.map(PageHabits(of: revised).applied)
    }

    private func passagesWithinBudget(in lines: [RecognizedLine]) -> [Passage] {
        func distance(_ passage: Passage) -> Double { abs(passage.probability - Self.mostPromisingProbability) }
        let lengthInAscents = lines.reduce(0) { $0 + Double($1.region.box.width) / $1.region.ascent }
        var remaining = max(Self.leastBudget, budget * lengthInAscents)
        var chosen: [Passage] = []
        let all = lines.indices.filter { !lines[$0].isMixed }.flatMap { passages(in: lines[$0], index: $0) }
        for passage in all.sorted(by: { distance($0) < distance($1) }) {
            remaining -= Double(passage.context.count) / lines[passage.line].region.ascent
            guard remaining >= 0 else { break }
            chosen.append(passage)
        }
        return chosen
    }

    private func isSure(_ word: Candidate) -> Bool {
        guard word.probability < Self.sureProbabilityOfNarrowLetters else { return word.probability >= sureProbability }
        let isCrowded = word.text.split { !Self.narrowLetters.contains($0) }.contains { $0.count > 1 }
        return !isCrowded && word.probability >= sureProbability
    }

    private func isHopeless(_ word: Candidate) -> Bool {
        word.probability < Self.leastCharacterProbability.raised(to: Double(word.text.unicodeScalars.count))
    }

    private func passages(in line: RecognizedLine, index: Int) -> [Passage] {
        let segments = line.segments
        let doubtful = segments.indices.split { isSure(segments[$0].best) }
            .filter { range in range.contains { !isHopeless(segments[$0].best) } }
        guard !doubtful.isEmpty else { return [] }
        let borders = line.region.wordBorders(around: segments.map(\.columns))
        func columns(_ first: Int, _ end: Int) -> Range<Int> { borders[first]..<max(borders[first], borders[end]) }
        let reach = Int(Self.longestContext * line.region.ascent)
        return doubtful.map { range in
            let own = columns(range.lowerBound, range.upperBound)
            let wider = columns(max(0, range.lowerBound - 1), min(segments.count, range.upperBound + 1))
            return Passage(
                line: index, segments: range, columns: own,
                context: wider.clamped(to: own.lowerBound - reach..<own.upperBound + reach),
                probability: range.map { segments[$0].best.probability }.min() ?? 0)
        }
    }
}

extension Segment {
    /// The segment with only the words whose middle is in these columns. Nil if it has none there.
    fileprivate func part(within columns: Range<Int>) -> Segment? {
        let part = map { candidate in
            let tokens = candidate.tokens.filter { columns.contains(Int($0.span.lowerBound + $0.span.upperBound) / 2) }
            return Candidate(tokens: tokens, probability: candidate.probability)
        }.pooled
        return part.best.tokens.isEmpty ? nil : part
    }
}
