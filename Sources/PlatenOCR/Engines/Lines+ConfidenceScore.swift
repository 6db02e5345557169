import PlatenModel

extension [Line] {
    /// A word that is less sure than this is more likely noise than text, and counts against a reading.
    private static var neutralConfidence: Double { 0.4 }

    /// How good a reading is. It grows with the characters that were read with confidence, and shrinks with the others.
    var confidenceScore: Double {
        words.reduce(0) { $0 + Double($1.text.unicodeScalars.count) * ($1.confidence - Self.neutralConfidence) }
    }
}
