import CRecognizerKernels

extension RecognitionModel {
    /// The bytes of platen's own model.
    static var latinFile: [UInt8] {
        var size = 0
        let start = platen_latin_model(&size)
        return Array(UnsafeBufferPointer(start: start, count: size))
    }
}
