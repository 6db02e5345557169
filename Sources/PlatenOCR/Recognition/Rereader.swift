import PlatenModel

/// Reads doubtful words again in other ways, and lets all the readings vote.
struct Rereader {
    /// One more reading, and the weight of its vote against the first reading's 1.
    struct Voice {
        let reader: LineRecognizer
        var cut = LineCrop.Cut()
        var weight = 1.0
    }

    let voices: [Voice]
    /// Words that are less sure than this are read again.
    var doubt = 0.9
    /// The share of a page's text that may be read again. A page of few words is not held to it.
    let budget: Double

    /// In ascents, about the length of ten lines.
    private static let leastBudget = 400.0

    /// Some neighbouring chunks of a transcript.
    private struct Passage {
        let transcript: Int
        let chunks: Range<Int>
        let columns: Range<Int>
        /// With a word on each side, which tells the network the size and the case.
        let context: Range<Int>
        let probability: Double
    }

    func revise(_ transcripts: [RecognizedLine]) -> [RecognizedLine] {
        guard !voices.isEmpty else { return transcripts }
        var resourceLimits = max(
            Self.leastBudget, budget * transcripts.reduce(0) { $0 + Double($1.track.box.width) / $1.track.ascent })
        // What has next to no chance is seldom text, and comes last.
        let chosen = transcripts.indices.flatMap { passages(in: transcripts[$0], number: $0) }
            .sorted { abs($0.probability - 0.4) < abs($1.probability - 0.4) }
            .filter { passage in
                resourceLimits -= Double(passage.context.count) / transcripts[passage.transcript].track.ascent
                return resourceLimits >= 0
            }
            .sorted { $0.chunks.lowerBound > $1.chunks.lowerBound }
        let stretches = chosen.map { transcripts[$0.transcript].stretch($0.context) }
        let readings = voices.map { $0.reader.read(stretches, cut: $0.cut) }

        var revised = transcripts
        for (index, passage) in chosen.enumerated() {
            let first = Array(transcripts[passage.transcript].chunks[passage.chunks])
            let others = readings.map { $0[index].compactMap { $0.part(within: passage.columns) } }
            revised[passage.transcript].chunks.replaceSubrange(passage.chunks, with: vote([first] + others))
        }
        return revised
    }

    private func passages(in transcript: RecognizedLine, number: Int) -> [Passage] {
        let chunks = transcript.chunks
        let runs = chunks.indices.split { chunks[$0][0].probability >= doubt }
        guard !runs.isEmpty else { return [] }
        let borders = transcript.borders(around: chunks.map(\.span))
        func columns(_ first: Int, _ end: Int) -> Range<Int> { borders[first]..<max(borders[first], borders[end]) }
        return runs.map { run in
            Passage(
                transcript: number, chunks: run, columns: columns(run.lowerBound, run.upperBound),
                context: columns(max(0, run.lowerBound - 1), min(chunks.count, run.upperBound + 1)),
                probability: run.map { chunks[$0][0].probability }.min() ?? 0)
        }
    }

    private func vote(_ readings: [[Segment]]) -> [Segment] {
        let weights = [1] + voices.map(\.weight)
        let total = weights.reduce(0, +)
        return Self.pieces(of: readings).map { piece in
            zip(piece, weights).flatMap { chunks, weight in
                chunks.combined.map { Candidate(tokens: $0.tokens, probability: $0.probability * weight / total) }
            }.pooled
        }.filter { !$0[0].tokens.isEmpty }
    }

    /// Word by word, the reading that is surer. Where both are sure, as of letters that two scripts share, the one
    /// that is surer of the whole line wins.
    static func surer(of first: [Segment], _ second: [Segment]) -> [Segment] {
        func confidenceScore(_ chunks: [Segment]) -> Double {
            chunks.reduce(0) { $0 + $1[0].probability * Double($1[0].text.count) }
        }
        let (leading, other) = confidenceScore(first) >= confidenceScore(second) ? (first, second) : (second, first)
        return pieces(of: [leading, other]).flatMap {
            confidenceScore($0[1]) > 1.3 * confidenceScore($0[0]) ? $0[1] : $0[0]
        }
    }

    /// The readings, cut wherever all of them have a space.
    private static func pieces(of readings: [[Segment]]) -> [[[Segment]]] {
        var (pieces, edge) = ([[[Segment]]](), -Double.infinity)
        let all = readings.enumerated().flatMap { voice, chunks in chunks.map { (voice: voice, chunk: $0) } }
        for (voice, chunk) in all.sorted(by: { $0.chunk.span.lowerBound < $1.chunk.span.lowerBound }) {
            if chunk.span.lowerBound > edge { pieces.append(readings.map { _ in [] }) }
            pieces[pieces.count - 1][voice].append(chunk)
            edge = max(edge, chunk.span.upperBound + chunk.slack)
        }
        return pieces
    }
}

extension Segment {
    fileprivate var span: ClosedRange<Double> {
        let spans = self[0].tokens.map(\.span)
        return (spans.map(\.lowerBound).min() ?? 0)...(spans.map(\.upperBound).max() ?? 0)
    }

    /// Nil if it has no word there.
    fileprivate func part(within columns: Range<Int>) -> Segment? {
        let part = map { candidate in
            let tokens = candidate.tokens.filter { columns.contains(Int($0.span.lowerBound + $0.span.upperBound) / 2) }
            return Candidate(tokens: tokens, probability: candidate.probability)
        }.pooled
        return part[0].tokens.isEmpty ? nil : part
    }

    /// Readings place a character a little differently, so lone ones would not overlap without this many pixels.
    fileprivate var slack: Double { 12 }
}

extension [Segment] {
    /// The likeliest ways of reading these chunks one after the other. No chunks are surely nothing.
    fileprivate var combined: [Candidate] {
        reduce([Candidate(tokens: [], probability: 1)]) { starts, chunk in
            let all = starts.flatMap { start in
                chunk.prefix(4).map {
                    Candidate(tokens: start.tokens + $0.tokens, probability: start.probability * $0.probability)
                }
            }
            return Swift.Array(all.sorted { $0.probability > $1.probability }.prefix(6))
        }
    }
}
