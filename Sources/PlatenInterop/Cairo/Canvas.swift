import CCairo
package import PlatenModel
import PlatenSystem

/// Owns a Cairo surface and its context. The origin is at the top left.
package final class Canvas {
    package struct Color: Sendable {
        let red: Double
        let green: Double
        let blue: Double

        package init(_ red: Double, _ green: Double, _ blue: Double) {
            self.red = red
            self.green = green
            self.blue = blue
        }

        package init(gray: Double) {
            self.init(gray, gray, gray)
        }

        package static let black = Color(gray: 0)
        package static let white = Color(gray: 1)
    }

    package struct Font: Sendable {
        let family: String
        package let size: Double
        package let isBold: Bool

        package init(_ family: String, size: Double, isBold: Bool = false) {
            self.family = family
            self.size = size
            self.isBold = isBold
        }
    }

    private let surface: OpaquePointer?
    private let context: OpaquePointer?
    /// The file of a PDF. Nil for an image.
    private var stream: LibraryStream?

    /// libjpeg's default, which is enough for pictures that are only looked at.
    private static let jpegQuality = 75

    /// A white image.
    package init(image size: PixelSize) {
        surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, Int32(size.width), Int32(size.height))
        context = cairo_create(surface)
        use(.white)
        cairo_paint(context)
    }

    /// A PDF, measured in points.
    package init(pdf path: FilePath, width: Double, height: Double) throws {
        let stream = try LibraryStream(creating: path)
        let write: cairo_write_func_t = { context, data, count in
            let stream = context.map { Unmanaged<LibraryStream>.fromOpaque($0).takeUnretainedValue() }
            let written = stream?.write(UnsafeRawBufferPointer(start: data, count: Int(count)))
            return written == Int(count) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR
        }
        self.stream = stream
        surface = cairo_pdf_surface_create_for_stream(write, Unmanaged.passUnretained(stream).toOpaque(), width, height)
        context = cairo_create(surface)
    }

    deinit {
        cairo_destroy(context)
        cairo_surface_destroy(surface)
    }

    /// Draws with a further transform in force.
    package func transformed(by transform: Transform, _ draw: () throws -> Void) rethrows {
        cairo_save(context)
        defer { cairo_restore(context) }
        var matrix = cairo_matrix_t(
            xx: transform.a, yx: transform.b, xy: transform.c, yy: transform.d, x0: transform.e, y0: transform.f)
        cairo_transform(context, &matrix)
        try draw()
    }

    package func fill(_ rectangle: Rectangle, _ color: Color, opacity: Double = 1) {
        use(color, opacity: opacity)
        cairo_rectangle(context, rectangle.minX, rectangle.minY, rectangle.width, rectangle.height)
        cairo_fill(context)
    }

    package func outline(_ corners: [Point], _ color: Color, width: Double) {
        use(color)
        cairo_set_line_width(context, width)
        cairo_new_path(context)
        for corner in corners { cairo_line_to(context, corner.x, corner.y) }
        cairo_close_path(context)
        cairo_stroke(context)
    }

    package func outline(_ rectangle: Rectangle, _ color: Color, width: Double) {
        outline(rectangle.corners, color, width: width)
    }

    /// Draws a line of text. `origin` is the start of the baseline.
    package func write(_ text: String, at origin: Point, font: Font, color: Color = .black) {
        use(color)
        use(font)
        cairo_move_to(context, origin.x, origin.y)
        cairo_show_text(context, text)
    }

    package func width(of text: String, font: Font) -> Double {
        use(font)
        var extents = cairo_text_extents_t()
        cairo_text_extents(context, text, &extents)
        return extents.x_advance
    }

    package func draw(_ image: Raster, in rectangle: Rectangle) throws {
        let jpeg = try Pix(image).jpeg(quality: Self.jpegQuality)
        let source = cairo_image_surface_create(CAIRO_FORMAT_RGB24, Int32(image.size.width), Int32(image.size.height))
        defer { cairo_surface_destroy(source) }
        // A PDF takes the attached JPEG in place of the surface's own pixels.
        let copy = UnsafeMutablePointer<UInt8>.allocate(capacity: jpeg.count)
        copy.initialize(from: jpeg, count: jpeg.count)
        cairo_surface_set_mime_data(source, CAIRO_MIME_TYPE_JPEG, copy, UInt(jpeg.count), { $0?.deallocate() }, copy)
        transformed(by: .stretching(image.size, over: rectangle)) {
            cairo_set_source_surface(context, source, 0, 0)
            cairo_paint(context)
        }
    }

    package func endPage() { cairo_show_page(context) }

    /// Completes a PDF. Cairo keeps its first error until now.
    package func finish() throws {
        cairo_surface_finish(surface)
        try stream?.finish()
        for status in [cairo_status(context), cairo_surface_status(surface)] where status != CAIRO_STATUS_SUCCESS {
            throw PlatenError(
                .environment, "cannot draw: \(String(cString: cairo_status_to_string(status)))",
                remedy: "check the disk and its free space")
        }
    }

    /// The pixels of an image.
    package var raster: Raster {
        cairo_surface_flush(surface)
        let size = PixelSize(
            width: Int(cairo_image_surface_get_width(surface)), height: Int(cairo_image_surface_get_height(surface)))
        var bytes = Array(UnsafeBufferPointer(start: cairo_image_surface_get_data(surface), count: size.area * 4))
        // Cairo's order, on a little-endian machine, is blue, green, red.
        for pixel in stride(from: 0, to: bytes.count, by: 4) { bytes.swapAt(pixel, pixel + 2) }
        return Raster(size: size, layout: .color, bytes: bytes)
    }

    private func use(_ color: Color, opacity: Double = 1) {
        cairo_set_source_rgba(context, color.red, color.green, color.blue, opacity)
    }

    private func use(_ font: Font) {
        cairo_select_font_face(
            context, font.family, CAIRO_FONT_SLANT_NORMAL,
            font.isBold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL)
        cairo_set_font_size(context, font.size)
    }
}
