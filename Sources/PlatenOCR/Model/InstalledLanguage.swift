import PlatenModel

/// One of Tesseract's installed languages, loaded to be run natively.
struct InstalledLanguage {
    let model: RecognitionModel
    let words: WordList?
    /// Whether platen's own model reads it.
    let isLatin: Bool

    /// Throws a `ModelError`.
    init(_ name: String, file bytes: [UInt8]) throws {
        do {
            let file = try ModelFile(bytes)
            model = try RecognitionModel(file)
            words = try WordList(file)
        } catch is PlatenError {
            throw ModelError.damaged("it ends early")
        }
        isLatin = RecognitionModel.latinLanguages.contains(name)
    }
}
