package import PlatenInterop
package import PlatenModel

/// An image XObject of a PDF.
package struct PDFImage {
    package let object: PDFObject
    package let size: PixelSize

    package init?(_ object: PDFObject) {
        guard object.isStream, object["/Subtype"].name == "/Image", let width = object["/Width"].integer,
            let height = object["/Height"].integer, width > 0, height > 0
        else { return nil }
        self.object = object
        size = PixelSize(width: width, height: height)
    }

    private static let losslessFilters: Set = [
        "/FlateDecode", "/LZWDecode", "/RunLengthDecode", "/ASCII85Decode", "/ASCIIHexDecode",
    ]

    /// The width of a fax's row where its parameters give none.
    private static let defaultFaxColumns = 1728
    /// Only keeps sizes from overflowing. `PackedSamples` refuses a depth that it does not know.
    private static let plausibleBits = 0...99

    private var isStencil: Bool { object["/ImageMask"].isTrue }
    private var hasMask: Bool { !object["/SMask"].isNull || !object["/Mask"].isNull }
    var isOpaque: Bool { !isStencil && !hasMask }
    package var isBilevel: Bool {
        isOpaque && object["/BitsPerComponent"].integer == 1 && (try? Self.colors(of: object["/ColorSpace"])) == .gray
    }
    package var storedBytes: Int { object["/Length"].integer ?? 0 }
    package var filters: [String] { object["/Filter"].oneOrMore.compactMap(\.name) }

    /// The pixels, or nil where they take a renderer. Throws if some are missing.
    package func decode(inColor: Bool) throws -> Raster? { hasMask ? nil : try decodeIgnoringMask(inColor: inColor) }

    package func decodeIgnoringMask(inColor: Bool) throws -> Raster? {
        guard let colors = isStencil ? .gray : try Self.colors(of: object["/ColorSpace"]) else { return nil }
        let ranges = object["/Decode"].numbers
        let isInverted = !ranges.isEmpty && ranges == (0..<colors.channels).flatMap { _ in [1.0, 0] }
        let isIndexed = if case .indexed = colors { true } else { false }
        let bits = isStencil ? 1 : object["/BitsPerComponent"].integer ?? 8
        let top: Double = isIndexed ? Double(1 << bits.clamped(to: 1...16)) - 1 : 1
        let usual: [Double] = (0..<colors.channels).flatMap { _ in [0, top] }
        guard ranges.isEmpty || ranges == usual || (isInverted && !isIndexed) else { return nil }

        if filters.allSatisfy(Self.losslessFilters.contains) {
            let samples = PackedSamples(
                size: size, bits: bits.clamped(to: Self.plausibleBits), colors: colors, isInverted: isInverted)
            let data = try object.data(decoded: true, expecting: samples.bytesPerRow * size.height)
            return try samples.unpack(data[...], inColor: inColor)
        }
        if filters == ["/DCTDecode"], !isIndexed, object["/DecodeParms"]["/ColorTransform"].isNull {
            let jpeg = try JPEGFile(object.data(decoded: false))
            return jpeg.header.size == size ? try jpeg.decode(inColor: inColor, isInverted: isInverted) : nil
        }
        return filters == ["/CCITTFaxDecode"] && colors == .gray ? try decodeFax(isInverted: isInverted) : nil
    }

    private func decodeFax(isInverted: Bool) throws -> Raster? {
        // A negative `/K` means Group 4.
        guard let parameters = object["/DecodeParms"].oneOrMore.first, parameters["/K"].integer ?? 0 < 0,
            !parameters["/EncodedByteAlign"].isTrue,
            parameters["/Columns"].integer ?? Self.defaultFaxColumns == size.width
        else { return nil }
        let raster = try FaxCoding.decode(object.data(decoded: false), size: size)
        return isInverted == parameters["/BlackIs1"].isTrue ? raster : raster.inverted
    }

    private static func colors(of space: PDFObject, mayBeIndexed: Bool = true) throws -> ColorModel? {
        let parts = space.oneOrMore
        switch parts.first?.name {
        case "/DeviceGray", "/CalGray": return .gray
        case "/DeviceRGB", "/CalRGB": return .rgb
        case "/DeviceCMYK": return .cmyk
        case "/ICCBased" where parts.count == 2:
            return [ColorModel.gray, .rgb, .cmyk].first { $0.channels == parts[1]["/N"].integer }
        case "/Indexed" where parts.count == 4 && mayBeIndexed:
            guard let base = try colors(of: parts[1], mayBeIndexed: false), base != .cmyk else { return nil }
            let table = try parts[3].bytes()
            return .indexed(base == .rgb ? table : table.flatMap { [$0, $0, $0] })
        default: return nil
        }
    }
}
