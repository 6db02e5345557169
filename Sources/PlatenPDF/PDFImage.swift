package import PlatenInterop
package import PlatenModel

/// An image XObject of a PDF.
package struct PDFImage {
    package let object: PDFObject
    package let size: PixelSize

    package init?(_ object: PDFObject) {
        guard object.isStream, object["/Subtype"].name == "/Image", let width = object["/Width"].integer,
            let height = Self.height(of: object), width > 0, height > 0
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
    /// A stencil is not, since it may paint in any colour.
    package var isGray: Bool { !isStencil && (try? Self.colors(of: object["/ColorSpace"])) == .gray }
    package var isBilevel: Bool { isOpaque && object["/BitsPerComponent"].integer == 1 && isGray }
    package var storedBytes: Int { object["/Length"].integer ?? 0 }
    package var filters: [String] { object["/Filter"].oneOrMore.compactMap(\.name) }

    /// The name of the last filter, if it is one for pictures. Nil for plain samples.
    package var codec: String? { filters.last.flatMap { Self.losslessFilters.contains($0) ? nil : $0 } }
    /// The parameters of the last filter.
    package var codecParameters: PDFObject { object["/DecodeParms"].oneOrMore.last ?? object["/DecodeParms"] }
    private var bits: Int { isStencil ? 1 : (object["/BitsPerComponent"].integer ?? 8).clamped(to: Self.plausibleBits) }

    /// The image's masks, where they are images too.
    package var masks: [PDFImage] { [object["/SMask"], object["/Mask"]].compactMap(PDFImage.init) }

    /// The data that `codec` decodes. Some copiers deflate their JPEGs once more.
    package func codedData() throws -> [UInt8] {
        guard filters.count > 1 else { return try object.data(decoded: false) }
        let wrapper = try PDFDocument().addStream()
        wrapper.setEncodedData(try object.data(decoded: false))
        wrapper.set("/Filter", "[\(filters.dropLast().filter(Self.losslessFilters.contains).joined())]")
        return try wrapper.salvagedData()
    }

    /// The pixels as far as the data goes, or nil where they take a renderer.
    package func decode(inColor: Bool) throws -> PartialRaster? {
        hasMask ? nil : try decodeIgnoringMask(inColor: inColor)
    }

    package func decodeIgnoringMask(inColor: Bool) throws -> PartialRaster? {
        guard let colors = isStencil ? .gray : try Self.colors(of: object["/ColorSpace"]) else { return nil }
        let ranges = object["/Decode"].numbers
        let isInverted = !ranges.isEmpty && ranges == (0..<colors.channels).flatMap { _ in [1.0, 0] }
        let isIndexed = if case .indexed = colors { true } else { false }
        let top: Double = isIndexed ? Double(1 << bits.clamped(to: 1...16)) - 1 : 1
        let usual: [Double] = (0..<colors.channels).flatMap { _ in [0, top] }
        guard ranges.isEmpty || ranges == usual || (isInverted && !isIndexed) else { return nil }

        switch codec {
        case nil:
            let samples = PackedSamples(size: size, bits: bits, colors: colors, isInverted: isInverted)
            let data = try object.salvagedData(expecting: samples.bytesPerRow * size.height)
            return try samples.unpackPartly(data[...], inColor: inColor)
        case "/DCTDecode" where !isIndexed && codecParameters["/ColorTransform"].isNull:
            return try decodeJPEG(inColor: inColor, isInverted: isInverted)
        case "/CCITTFaxDecode" where colors == .gray:
            return try decodeFax(isInverted: isInverted)
        default:
            return nil
        }
    }

    /// The number of rows that come before any fault in the data, whatever their colours mean. Nil where only a
    /// renderer can tell.
    package func soundRows() throws -> Int? {
        switch codec {
        case nil:
            guard let channels = isStencil ? 1 : try Self.channels(of: object["/ColorSpace"]) else { return nil }
            let bytesPerRow = max(1, (size.width * channels * bits + 7) / 8)
            return min(size.height, try object.salvagedData().count / bytesPerRow)
        case "/DCTDecode": return try decodeJPEG(inColor: false, isInverted: false)?.soundRows
        case "/CCITTFaxDecode": return try decodeFax(isInverted: false)?.soundRows
        default: return nil
        }
    }

    private func decodeFax(isInverted: Bool) throws -> PartialRaster? {
        let parameters = codecParameters
        // A negative `/K` means Group 4.
        guard parameters["/K"].integer ?? 0 < 0, !parameters["/EncodedByteAlign"].isTrue,
            parameters["/Columns"].integer ?? Self.defaultFaxColumns == size.width
        else { return nil }
        var fax = try FaxCoding.decode(codedData(), size: size)
        guard isInverted != parameters["/BlackIs1"].isTrue else { return fax }
        fax.raster = fax.raster.inverted
        fax.raster.erase(Box(left: 0, top: fax.soundRows, right: size.width, bottom: size.height))
        return fax
    }

    private static func channels(of space: PDFObject) throws -> Int? {
        let parts = space.oneOrMore
        switch parts.first?.name {
        case "/Separation", "/Indexed": return 1
        case "/Lab": return 3
        case "/DeviceN": return parts.dropFirst().first?.items.count
        default: return try colors(of: space)?.channels
        }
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
