import PlatenModel
import Testing

@testable import PlatenOCR

@Suite struct VotingTests {
    private func segment(_ text: String, _ probability: Double, at span: ClosedRange<Double> = 0...40) -> Segment {
        [Candidate(tokens: [Candidate.Token(text: text, span: span)], probability: probability)]
    }

    /// A line of five letters at the top left, read as one word.
    private func line(_ text: String, _ probability: Double) -> RecognizedLine {
        let region = TextLineRegion(word(5, x: 0, y: 0))!
        let image = Raster(white: PixelSize(width: 100, height: 30))
        return RecognizedLine(region: region, image: image, segments: [segment(text, probability, at: 6...70)])
    }

    @Test func twoReadingsOutvoteOneUnlessItWeighsMore() {
        let readings = [[segment("cat", 0.5)], [segment("cot", 0.75)], [segment("cat", 0.5)]]
        #expect(Voting.vote(readings, weights: [1, 1, 1]).map(\.best.text) == ["cat"])
        let weighted = Voting.vote(readings, weights: [1, 2, 1])
        #expect(weighted.map(\.best.text) == ["cot"])
        #expect(weighted.map(\.best.probability) == [0.375])
    }

    @Test func readingsThatDisagreeOnASpaceAreComparedWhole() {
        let apart = [segment("in", 0.5, at: 0...20), segment("to", 0.5, at: 50...70)]
        let result = Voting.vote([apart, [segment("into", 0.9, at: 0...70)]], weights: [1, 1])
        #expect(result.map { $0.map(\.text) } == [["into", "in to"]])
    }

    @Test func aWordThatOtherReadingsDoNotSeeIsDropped() {
        #expect(Voting.vote([[segment("i", 0.6)], []], weights: [1, 1]).isEmpty)
    }

    @Test func anotherScriptWinsOnlyTheWordsThatItIsClearlySurerOf() {
        let latin = [segment("letter", 0.99), segment("a", 0.9, at: 70...70), segment("ytpo", 0.4, at: 100...140)]
        let cyrillic = [segment("летtег", 0.2), segment("а", 0.95, at: 70...70), segment("утро", 0.9, at: 100...140)]
        #expect(Voting.surer(of: cyrillic, latin).map(\.best.text) == ["letter", "a", "утро"])
    }

    @Test func aLineThatIsTooUnsureIsNoText() {
        #expect(line("plums", 0.1).line?.text == "plums")
        #expect(line("plums", 0.01).line == nil)
    }

    @Test func aLoneRingIsTextThoughItsLetterIsUnsure() {
        var ring = line("0", 0.4)
        #expect(ring.line == nil)
        ring.segments[0] += segment("O", 0.35)
        #expect(ring.line?.text == "0")
    }

    @Test func ofTwoLinesInOnePlaceTheSurerStays() {
        #expect([line("plums", 0.9), line("pIurns", 0.3)].lines.map(\.text) == ["plums"])
    }

    @Test func onlyDoubtfulWordsAreReadAgain() throws {
        let recognizer = try LineRecognizer(model: .own(.latin), lexicon: Lexicon(lists: []), kernels: .chosen)
        let rereader = Rereader(passes: [RecognitionPass(recognizer: recognizer)], budget: 1)
        // The image is blank, so the second reading votes against whatever it is asked about.
        let revised = rereader.revise([line("sure", 0.95), line("doubt", 0.5)])
        #expect(revised.map { $0.segments.map(\.best.text) } == [["sure"], []])
    }
}
