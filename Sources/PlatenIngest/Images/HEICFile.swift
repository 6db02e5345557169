import PlatenModel

/// The boxes of a HEIC file that say what it holds.
struct HEICFile {
    /// The header of the largest image, before the file's own turn is applied.
    let header: ImageHeader
    let hasTransparency: Bool
    let isCutOff: Bool

    /// `bytes` may be only the start of the file.
    init(_ bytes: [UInt8]) throws {
        let file = try BoxFile(bytes)
        let headers = try file["ispe"].map { box in
            var box = box
            try box.skip(4)  // The box's version and flags.
            return try ImageHeader(width: box.integer(4), height: box.integer(4))
        }
        guard let largest = headers.max(by: { $0.size.area < $1.size.area }) else {
            throw PlatenError.damaged("it holds no image")
        }
        header = largest
        hasTransparency = file["auxC"].contains { $0.bytes.firstRange(of: "auxid:1".utf8) != nil }
        isCutOff = file.isCutOff
    }
}
