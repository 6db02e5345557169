import PlatenModel

/// The models and the dictionaries that a page's lines in one script are read with.
struct ScriptReader {
    let system: WritingSystem
    /// The codes of the languages that the lines are taken to be in.
    let languages: [String]
    let primary: LineRecognizer
    /// Those of named languages whose letters the primary one does not know. They read every line too.
    private let others: [LineRecognizer]
    /// The language's installed model, where platen's own is the primary one.
    private let secondOpinion: LineRecognizer?

    /// The weights of a letter that the page's languages have not: of one that Western names and loanwords have, of
    /// any other, and of a long s in modern print. Each still wins where the network is sure of it.
    private static let weightOfWesternLetter: Float = 0.3
    private static let weightOfOtherLetter: Float = 0.05
    private static let weightOfLongS: Float = 0.01
    private static let westernLetters = Set(
        ["deu", "fra", "spa", "por"].flatMap { Language.withCode($0)?.letters ?? [] })
    private static let accentedLetters = Set(Language.all.flatMap(\.letters))

    /// - Parameter glimpses: The first model's, of the lines. They tell the language.
    init(_ choice: ModelChoice, glimpses: [LineRecognizer.Glimpse], shelf: ModelShelf) throws {
        let system = choice.system
        let first = choice.models[0]
        let alphabet = first.model.alphabet
        let found =
            first.language.map { [$0] } ?? Self.languages(of: glimpses, in: system, alphabet: alphabet, shelf: shelf)
        let languages =
            shelf.isAutomatic || shelf.codes(in: system).isEmpty ? found : (found + shelf.codes(in: system)).uniqued
        let installed = try languages.map(shelf.installed)
        // Half a dictionary would draw the other language's words to its own.
        var lexicon = Lexicon(lists: installed.first??.words == nil ? [] : installed.compactMap { $0?.words })
        if system == .fraktur, let german = try shelf.installed("deu")?.words {
            lexicon = Lexicon(lists: [german] + lexicon.lists)
        }
        let hasLongS = system == .fraktur || Gist(of: glimpses, alphabet: alphabet).hasLongS
        lexicon.isOldPrint = hasLongS
        let spoken = (system == .fraktur ? ["deu"] : languages).compactMap(Language.withCode)
        lexicon.frequentWords = Set(spoken.flatMap(\.frequentWords).filter { $0.count > 1 }.map(String.init))
        self.system = system
        self.languages = languages
        others = choice.models.dropFirst().map { LineRecognizer(model: $0.model, lexicon: lexicon) }
        // The installed models for the Latin script take a long s for an f.
        let hasSecondOpinion = first.model.isOwn && (system == .fraktur || !hasLongS)
        secondOpinion =
            hasSecondOpinion
            ? installed.first.flatMap(\.self).map { LineRecognizer(model: $0.model, lexicon: lexicon) } : nil
        if first.model.isOwn { lexicon.classWeights = Self.weights(of: alphabet, in: languages, hasLongS: hasLongS) }
        primary = LineRecognizer(model: first.model, lexicon: lexicon)
    }

    /// The segments of lines that the primary recognizer has glimpsed.
    func read(_ lines: [RecognizedLine], glimpses: [LineRecognizer.Glimpse]) -> [RecognizedLine] {
        var lines = lines
        for (index, glimpse) in glimpses.enumerated() { lines[index].segments = primary.decode(glimpse) }
        for recognizer in others {
            for (index, segments) in recognizer.read(lines.map(\.wholeInput)).enumerated() {
                lines[index].merge(segments)
            }
        }
        return lines
    }

    /// Nil if the strategy reads nothing again. Square characters gain nothing by it.
    func rereader(for strategy: Strategy) -> Rereader? {
        system.isSquare ? nil : Rereader(for: strategy, primary: primary, installed: secondOpinion)
    }

    private static func languages(
        of glimpses: [LineRecognizer.Glimpse], in system: WritingSystem, alphabet: Alphabet, shelf: ModelShelf
    ) -> [String] {
        let allowed = shelf.codes(in: system).compactMap(Language.withCode)
        let candidates = allowed.isEmpty ? Array(Language.written(in: system).prefix(1)) : allowed
        guard candidates.count > 1 else { return candidates.map(\.code) }
        let guess = LanguageGuess(Gist.words(of: glimpses, alphabet: alphabet), among: candidates)
        return (guess.languages.isEmpty ? [candidates[0]] : guess.languages).map(\.code)
    }

    private static func weights(of alphabet: Alphabet, in codes: [String], hasLongS: Bool) -> [Float] {
        let usual = Set(codes.compactMap(Language.withCode).flatMap(\.letters))
        return alphabet.texts.enumerated().map { code, text in
            if Int32(code) == alphabet.longS { return hasLongS ? 1 : weightOfLongS }
            guard text.utf8.count > 1, alphabet.isLetter[code], let letter = text.lowercased().unicodeScalars.first,
                accentedLetters.contains(letter), !usual.contains(letter)
            else { return 1 }
            return westernLetters.contains(letter) ? weightOfWesternLetter : weightOfOtherLetter
        }
    }
}

extension RecognizedLine {
    /// Takes those words of another model's reading that it is surer of.
    mutating func merge(_ reading: [Segment]) {
        segments = Voting.surer(of: segments, reading)
        isMixed = true
    }
}
