import PlatenInterop
import PlatenModel
import PlatenSystem
import Testing

@testable import PlatenOCR

@Suite struct DecodingTests {
    private func english() throws -> Lexicon {
        let language = try InstalledLanguage(file: Languages.file(of: "eng").read())
        return Lexicon(lists: [try #require(language.words)])
    }

    /// Decodes steps that each give the probabilities of some characters. The empty text is the blank.
    private func decode(_ steps: [[String: Float]], lexicon: Lexicon = Lexicon(lists: [])) throws -> [Segment] {
        let alphabet = try RecognitionModel.own(.latin).alphabet
        var lattice = Lattice()
        for step in steps {
            var probabilities = [Float](repeating: 0, count: alphabet.texts.count)
            for (text, probability) in step {
                let code = text.isEmpty ? Int(alphabet.blank) : alphabet.texts.firstIndex(of: text)!
                probabilities[code] = probability
            }
            lattice.append(probabilities[...], best: probabilities.firstIndex(of: probabilities.max()!)!)
        }
        return CTCDecoder(alphabet: alphabet, lexicon: lexicon).segments(in: lattice)
    }

    @Test func repeatsCollapseUnlessABlankPartsThem() throws {
        let segments = try decode(["t", "t", "o", "", "o", " ", "a"].map { [$0: 1] })
        #expect(segments.map(\.best.text) == ["too", "a"])
        #expect(segments.map(\.columns) == [0...4, 6...6])
    }

    @Test func theBeamSearchAddsUpAllThePathsOfASpelling() throws {
        // The likeliest path is two blanks, at 0.36. The three that spell "a" come to 0.64.
        let segments = try decode([["": 0.6, "a": 0.4], ["": 0.6, "a": 0.4]])
        try #require(segments.count == 1)
        #expect(segments[0].map(\.text) == ["a", ""])
        #expect(abs(segments[0].best.probability - 0.64) < 1e-6)
    }

    @Test func aLatticeKeepsOnlyTheClassesWithAChance() {
        var lattice = Lattice()
        lattice.append([0.2, 0.001, 0.79, 0.009], best: 2)
        #expect(lattice[0].map(\.code) == [2, 0])
    }

    @Test func theDictionaryKnowsWordsInAnyCaseButNotMisspellings() throws {
        let lexicon = try english()
        #expect(lexicon.weight(of: ["certified", "CERTIFIED", "(Certified),", "14.30"].map(token)) == 1)
        for word in ["cortified", "cerTified", "certifi3d", "l"] {
            #expect(lexicon.weight(of: [word].map(token)) < 1, "\(word)")
        }
    }

    @Test(arguments: [(Float(0.6), "certified"), (0.99, "cortified")])
    func theDictionaryDecidesOnlyWhereTheNetworkIsUnsure(chanceOfO: Float, expected: String) throws {
        var steps: [[String: Float]] = "cortified".map { [String($0): 1] }
        steps[1] = ["o": chanceOfO, "e": 1 - chanceOfO]
        #expect(try decode(steps, lexicon: english()).map(\.best.text) == [expected])
    }
}

private func token(_ text: String) -> Candidate.Token { Candidate.Token(text: text, span: 0...0) }
