import PlatenModel

/// A network, and what its classes stand for.
struct RecognitionModel {
    /// The rows of a line that a model was trained on, in ascents above and below the baseline.
    struct Band {
        let above: Double
        let below: Double

        /// The band of platen's own model. training/lines.py cuts its lines to the same.
        static let latin = Band(above: 1.25, below: 0.45)
        /// Tesseract's models want wide margins: with those of platen's own, they misread many more words.
        static let tesseract = Band(above: 1.6, below: 0.6)
    }

    let network: Network
    let alphabet: Alphabet
    let band: Band

    /// The languages whose letters platen's own model knows.
    static let latinLanguages: Set = ["eng", "deu", "fra", "spa", "ita", "por", "nld"]

    /// platen's own model.
    static func latin() throws -> RecognitionModel { try RecognitionModel(ModelFile(latinFile), band: .latin) }

    init(_ file: ModelFile, band: Band = .tesseract) throws {
        guard var reader = file[.network] else { throw ModelError.unsupported("it has no LSTM network") }
        network = try NetworkBuilder.network(from: Layer(from: &reader))
        _ = try reader.string()  // The network's description.
        try reader.skip(3 * 4)  // Its flags, and two counts of training steps.
        let blank = try reader.count(in: 0...network.classes - 1, of: "as the number of its blank")
        alphabet = try Alphabet(file, classes: network.classes, blank: blank)
        self.band = band
    }
}
