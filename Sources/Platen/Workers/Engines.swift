import PlatenCore
import PlatenNative
import PlatenRecognizer
import PlatenSystem

extension Pipeline {
    /// The engine that the pipeline asks for, with its models loaded.
    func makeEngine() throws -> any TextEngine {
        func tesseract() throws -> any TextEngine {
            try WholePageEngine(TesseractEngine(languages: languages))
        }
        guard recognize.engine != .tesseract, let native = try nativeEngine() else { return try tesseract() }
        return recognize.engine == .native ? native : FallbackEngine(native, otherwise: tesseract)
    }

    /// Nil if a language is beyond it, and Tesseract may step in.
    private func nativeEngine() throws -> NativeEngine? {
        var loaded: [Language] = []
        for name in languages {
            let path = try Languages.file(of: name)
            do {
                loaded.append(try Language(name, file: path.read()))
            } catch ModelFault.damaged(let detail) {
                throw PlatenError(
                    .environment, path: path, "this model is damaged: \(detail)", remedy: "install it again")
            } catch ModelFault.unsupported(let reason) {
                if recognize.engine == .auto { return nil }
                throw PlatenError(
                    .environment, path: path, "the native engine cannot run this model, because \(reason)",
                    remedy: "use `--engine auto`")
            }
        }
        return try NativeEngine(loaded)
    }
}
