import CTesseract
package import PlatenModel
import PlatenSystem

/// Tesseract, through its C API. One instance serves one thread at a time.
package final class TesseractEngine: OCREngine {
    package let name = "tesseract"
    private let api: OpaquePointer?

    /// No letter fits into an image with fewer pixels than this across.
    private static let leastSide = 4

    package static var version: String { String(cString: TessVersion()) }

    /// Turns Tesseract's messages off. The variable is the process's and not the instance's, so it is set only once.
    private static let silence: Void = {
        let api = TessBaseAPICreate()
        TessBaseAPISetVariable(api, "debug_file", "/dev/null")
        TessBaseAPIDelete(api)
    }()

    package init(languages: [String]) throws {
        Self.silence
        let folder = try Languages.folder(holding: languages)
        api = TessBaseAPICreate()
        let status = TessBaseAPIInit2(api, folder.cString, languages.joined(separator: "+"), OEM_LSTM_ONLY)
        // Tesseract is content if it can load any one of the languages.
        if let broken = languages.first(where: { status != 0 || !loadedLanguages.contains($0) }) {
            throw PlatenError(
                .environment, path: folder.appending(broken + Languages.suffix), "Tesseract cannot load this model",
                remedy: "install it again")
        }
    }

    deinit { TessBaseAPIDelete(api) }

    private var loadedLanguages: [String] {
        guard let list = TessBaseAPIGetLoadedLanguagesAsVector(api) else { return [] }
        defer { TessDeleteTextArray(list) }
        return (0...).lazy.map { list[$0] }.prefix { $0 != nil }.compactMap { $0.map { String(cString: $0) } }
    }

    package func read(_ image: Raster, as layout: TextLayout) throws -> [Line] {
        let size = image.size
        guard size.shorterSide >= Self.leastSide else { return [] }
        defer { TessBaseAPIClear(api) }
        let mode =
            switch layout {
            case .page: PSM_AUTO
            case .block: PSM_SINGLE_BLOCK
            case .scattered: PSM_SPARSE_TEXT
            case .line: PSM_SINGLE_LINE
            }
        TessBaseAPISetPageSegMode(api, mode)
        // Trying each doubtful line inverted doubles its cost, and a lone line's polarity is known.
        TessBaseAPISetVariable(api, "tessedit_do_invert", layout == .line ? "0" : "1")
        try withExtendedLifetime(Pix(image)) { TessBaseAPISetImage2(api, $0.handle) }
        guard TessBaseAPIRecognize(api, nil) == 0 else { throw StageFailure("Tesseract could not read it") }
        return WordIterator(TessBaseAPIGetIterator(api))?.lines() ?? []
    }
}
