import PlatenInterop
import PlatenModel
import PlatenSystem

extension EngineChoice {
    /// The engine, with its models loaded.
    package func makeEngine(languages: [String]) throws -> any TextEngine {
        func tesseract() throws -> any TextEngine {
            try WholePageEngine(TesseractEngine(languages: languages))
        }
        guard self != .tesseract, let native = try nativeEngine(languages: languages) else { return try tesseract() }
        return self == .native ? native : FallbackEngine(native, otherwise: tesseract)
    }

    /// Nil if a language is beyond it, and Tesseract may step in.
    private func nativeEngine(languages: [String]) throws -> NativeEngine? {
        var loaded: [InstalledLanguage] = []
        for name in languages {
            let path = try Languages.file(of: name)
            do {
                loaded.append(try InstalledLanguage(name, file: path.read()))
            } catch ModelError.damaged(let detail) {
                throw PlatenError(
                    .environment, path: path, "this model is damaged: \(detail)", remedy: "install it again")
            } catch ModelError.unsupported(let reason) {
                if self == .auto { return nil }
                throw PlatenError(
                    .environment, path: path, "the native engine cannot run this model, because \(reason)",
                    remedy: "use `--engine auto`")
            }
        }
        return try NativeEngine(loaded)
    }
}
