package import PlatenModel
import PlatenSystem

/// The language models that are installed.
package enum Languages {
    package static let suffix = ".traineddata"

    /// `TESSDATA_PREFIX`, or else the first of the places where distributions put models.
    package static var folder: FilePath {
        let usual: [FilePath] = [
            "/usr/share/tesseract-ocr/5/tessdata", "/usr/local/share/tessdata", "/usr/share/tessdata",
            "/usr/share/tesseract/tessdata",
        ]
        let chosen = Host.variable("TESSDATA_PREFIX").map { FilePath($0) }
        return chosen ?? usual.first { (try? $0.isPresent()) == true } ?? usual[0]
    }

    package static var installed: [String] {
        let names = ((try? folder.names()) ?? []).map(\.description).filter { $0.hasSuffix(suffix) }
        return names.map { String($0.dropLast(suffix.count)) }.filter { $0 != "osd" }.sorted()
    }

    package static func file(of language: String) throws -> FilePath {
        try folder(holding: [language]).appending(language + suffix)
    }

    /// The folder of the models. Throws if one of the languages is not there.
    @discardableResult
    package static func folder(holding languages: [String]) throws -> FilePath {
        let missing = try languages.first { try !folder.appending($0 + suffix).isPresent() }
        guard let missing else { return folder }
        let installing =
            debianPackage(of: missing).map { "run `apt install \($0)`" }
            ?? "see `apt search tesseract-ocr-` for its name"
        let others = installed.isEmpty ? "" : ", or choose from \(installed.joined(separator: ", "))"
        throw PlatenError(
            .environment, path: folder, "the language `\(missing)` is not installed", remedy: installing + others)
    }
}
