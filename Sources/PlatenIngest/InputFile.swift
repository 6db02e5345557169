package import PlatenModel
import PlatenSystem

/// The ingest stage: a file that gives up its pages one at a time.
package protocol InputFile: AnyObject {
    var pageCount: Int { get }

    /// Checks the whole file against the limits and for missing parts, without decoding any pixel.
    func probe() throws -> InputTraits

    /// The pages among the given ones that are searchable already, by their index.
    ///
    /// - Parameter numbers: The number in the output for each index.
    func pagesWithText(_ numbers: [Int: Int]) throws -> [Int: TypesetPage]

    /// A page without text, made without decoding anything. Nil where a page's size is known only from its pixels.
    func emptyPage(at index: Int, number: Int) -> Page?

    /// Decodes or renders a page. Without `inColor` it may come in gray, where that is quicker.
    func scan(at index: Int, inColor: Bool) throws -> Scan

    /// A page's pixels in colour, and nothing else of it. Nil where it is plain that it has no colour.
    func colors(at index: Int) throws -> Raster?

    /// For each page a hash of all that it holds, where its pixels and its text do not tell that. Else none.
    func pageDigests() throws -> [String]

    /// Looks at every page, and reads none.
    func survey() throws -> FileSurvey
}

extension InputFile {
    package func probe() throws -> InputTraits { InputTraits() }

    func pagesWithText(_ numbers: [Int: Int]) throws -> [Int: TypesetPage] { [:] }

    func emptyPage(at index: Int, number: Int) -> Page? { nil }

    func colors(at index: Int) throws -> Raster? { try scan(at: index, inColor: true).image }

    func pageDigests() throws -> [String] { [] }
}

/// Opens a file as what its content says it is. `path` must be absolute.
///
/// ```swift
/// let input = try openInput(path, settings: IngestSettings(), limits: Limits())
/// let firstPage = try input.scan(at: 0, inColor: false).image
/// ```
package func openInput(_ path: FilePath, settings: IngestSettings, limits: Limits) throws -> any InputFile {
    let file = try File(reading: path)
    let size = try file.status().size
    try limits.admit(fileBytes: size)
    let head = try file.read(0..<FileFormat.sniffLength)
    // A PDF that is stored in a container may begin within its first bytes.
    if ContainerFormat(sniffing: head) == .zip { throw FileFormat.refusal(of: head) }
    switch FileFormat(sniffing: head) {
    case nil: throw FileFormat.refusal(of: head)
    case .pdf: return try PDFInput(path, settings: settings, limits: limits)
    case .tiff: return try TIFFInput(path, limits: limits)
    case .jpeg: return JPEGInput(file: file, limits: limits)
    case .heif: return try HEIFInput(file: file, limits: limits)
    case let format?: return ImageInput(file: file, format: format, limits: limits)
    }
}
