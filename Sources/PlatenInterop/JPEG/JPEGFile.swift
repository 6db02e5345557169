package import PlatenModel

/// The segments that stand before a JPEG's pixels.
package struct JPEGFile {
    package let header: ImageHeader
    package let colors: ColorModel
    /// Adobe's programs store CMYK inverted, and say so only by their marker.
    package let isInverted: Bool
    package let bytes: [UInt8]
    private let frame: Segment
    private let segments: [Segment]

    private struct Segment {
        let marker: Int
        let content: ArraySlice<UInt8>
    }

    private enum Marker {
        static let frames = Set(0xC0...0xCF).subtracting([0xC4, 0xC8, 0xCC])
        /// Baseline, extended and progressive Huffman coding: what PDF viewers decode.
        static let portableFrames = 0xC0...0xC2
        static let scan = 0xDA
        static let restartInterval = 0xDD
        static let jfif = 0xE0
        static let exif = 0xE1
        static let profile = 0xE2
        static let adobe = 0xEE
    }

    /// `bytes` may be only the start of the file.
    package init(_ bytes: [UInt8]) throws {
        self.bytes = bytes
        segments = try Self.segments(of: bytes)
        guard let frame = segments.first(where: { Marker.frames.contains($0.marker) }) else {
            throw PlatenError.damaged("it has no frame header")
        }
        self.frame = frame
        var reader = ByteReader(frame.content)
        let (bits, height, width, channels) = try (
            reader.integer(1), reader.integer(2), reader.integer(2), reader.integer(1)
        )
        guard bits == 8, let colors = [ColorModel.gray, .rgb, .cmyk].first(where: { $0.channels == channels }) else {
            throw PlatenError.unsupported("a JPEG with \(channels.counting("channel")) of \(bits) bits")
        }
        self.colors = colors
        isInverted = colors == .cmyk && segments.contains { $0.marker == Marker.adobe }

        var header = try ImageHeader(width: width, height: height)
        if let jfif = segments.first(where: { $0.marker == Marker.jfif && $0.content.count >= 12 }) {
            var density = ByteReader(jfif.content.dropFirst(7))
            let (unit, x, y) = try (density.integer(1), Double(density.integer(2)), Double(density.integer(2)))
            if unit != 0 {
                header.resolution = Resolution(x: x, y: y, unitsPerInch: unit == 2 ? Resolution.centimetresPerInch : 1)
            }
        }
        if let exif = segments.first(where: { $0.marker == Marker.exif && $0.content.starts(with: "Exif".utf8) }) {
            header.apply(exif: exif.content)
        }
        self.header = header
    }

    private static func segments(of bytes: [UInt8]) throws -> [Segment] {
        var reader = ByteReader(bytes[...])
        var segments: [Segment] = []
        while segments.last?.marker != Marker.scan {
            guard try reader.integer(1) == 0xFF else { continue }
            var marker = 0xFF
            while marker == 0xFF { marker = try reader.integer(1) }
            if marker <= 1 || (0xD0...0xD9).contains(marker) { continue }
            segments.append(Segment(marker: marker, content: try reader.take(reader.integer(2) - 2)))
        }
        return segments
    }

    /// All that follows the headers, which may hold a whole thumbnail.
    package var codedData: ArraySlice<UInt8> { bytes[(segments.last?.content.endIndex ?? 0)...] }

    /// The file's own data, where PDF viewers can decode it.
    package var picture: Picture? {
        guard Marker.portableFrames.contains(frame.marker) else { return nil }
        let parts = segments.filter { $0.marker == Marker.profile && $0.content.starts(with: "ICC_PROFILE\0".utf8) }
        var layout = Picture.Layout(size: header.size, bits: 8, colors: colors, coding: .jpeg, isInverted: isInverted)
        layout.adopt(profile: parts.flatMap { $0.content.dropFirst(14) })
        return Picture(layout, data: bytes.suffix(2) == Self.end[...] ? bytes : bytes + Self.end)
    }

    private static let end: [UInt8] = [0xFF, 0xD9]

    /// Joins the strips of a TIFF page into one JPEG without decoding them: each becomes one restart interval.
    /// Fails unless they are baseline images of whole blocks with the same tables.
    package init?(stacking strips: [JPEGFile]) {
        guard let first = strips.first, let scan = first.segments.last, let interval = first.blockCount else {
            return nil
        }
        let height = strips.reduce(0) { $0 + $1.header.size.height }
        let fit = strips.allSatisfy { $0.tables == first.tables && $0.header.size.width == first.header.size.width }
        guard fit, strips.dropLast().allSatisfy({ $0.header.size == first.header.size }),
            max(interval, height) <= 0xFFFF
        else {
            return nil
        }
        func twoBytes(_ value: Int) -> [UInt8] { [UInt8(value >> 8), UInt8(value & 255)] }
        var joined = Array(first.bytes[..<(scan.content.startIndex - 4)])
        joined.replaceSubrange(first.frame.content.indices.dropFirst().prefix(2), with: twoBytes(height))
        joined += [0xFF, UInt8(Marker.restartInterval), 0, 4] + twoBytes(interval)
        joined += first.bytes[(scan.content.startIndex - 4)..<scan.content.endIndex]
        for (index, strip) in strips.enumerated() {
            if index > 0 { joined += [0xFF, 0xD0 + UInt8((index - 1) % 8)] }
            guard let start = strip.segments.last?.content.endIndex, strip.bytes[start...].suffix(2) == Self.end[...]
            else {
                return nil
            }
            joined += strip.bytes[start...].dropLast(2)
        }
        try? self.init(joined + Self.end)
    }

    private var tables: [ArraySlice<UInt8>] { segments.filter { $0.marker != frame.marker }.map(\.content) }

    /// The number of coded units, if this is one baseline scan that ends on a row of them and has no restarts.
    private var blockCount: Int? {
        let sampling = colors == .gray ? 0x11 : Int(frame.content.dropFirst(7).first ?? 0)
        let (across, down) = (8 * (sampling >> 4), 8 * (sampling & 15))
        guard frame.marker == 0xC0, across > 0, down > 0, header.size.height % down == 0,
            segments.last?.content.first == UInt8(colors.channels),
            !segments.contains(where: { $0.marker == Marker.restartInterval })
        else { return nil }
        return (header.size.width + across - 1) / across * (header.size.height / down)
    }
}
