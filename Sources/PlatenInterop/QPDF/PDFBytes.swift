import CQPDF

extension UnsafeRawBufferPointer {
    init(_ bytes: pdf_bytes) {
        self.init(start: bytes.start, count: bytes.count)
    }
}

extension [UInt8] {
    func withPDFBytes<Value>(_ body: (pdf_bytes) -> Value) -> Value {
        withUnsafeBytes { body(pdf_bytes(start: $0.baseAddress?.assumingMemoryBound(to: CChar.self), count: $0.count)) }
    }
}

extension String {
    init(_ bytes: pdf_bytes) {
        self.init(decoding: UnsafeRawBufferPointer(bytes), as: UTF8.self)
    }

    /// Names and PDF syntax are bytes in no encoding. Each becomes the character of its number, so that none is lost.
    init(syntax: pdf_bytes) {
        let bytes = UnsafeRawBufferPointer(syntax)
        self =
            bytes.allSatisfy { $0 < 128 } ? String(syntax) : String(UnicodeScalarView(bytes.map { Unicode.Scalar($0) }))
    }

    func withPDFSyntax<Value>(_ body: (pdf_bytes) -> Value) -> Value {
        unicodeScalars.map { UInt8(truncatingIfNeeded: $0.value) }.withPDFBytes(body)
    }
}
