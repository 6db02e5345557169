import CQPDF

extension PDFObject {
    /// Goes through the content of a page or a form, an operator at a time.
    ///
    /// - Parameter body: Also gets the bytes that spell the operator and its operands, if `withSource` asks for them.
    package func forEachOperation(
        withSource: Bool = false, _ body: @escaping (ContentOperation, [UInt8]) throws -> Void
    ) throws {
        let collector = OperationCollector(withSource: withSource, body: body)
        withExtendedLifetime(collector) {
            pdf_tokenize(
                handle,
                { context, kind, value, raw in
                    guard let context else { return }
                    Unmanaged<OperationCollector>.fromOpaque(context).takeUnretainedValue().take(kind, value, raw)
                }, Unmanaged.passUnretained(collector).toOpaque())
        }
        if let failure = collector.failure { throw failure }
        try document.check()
    }
}

/// Puts qpdf's tokens together into operations.
private final class OperationCollector {
    /// No operator of interest takes more numbers than this, and a line of kerned text has hundreds.
    private static let mostOperands = 6

    private let withSource: Bool
    private let body: (ContentOperation, [UInt8]) throws -> Void
    /// No error can pass through qpdf, so the first waits here.
    private(set) var failure: (any Error)?
    private var operation = ContentOperation()
    private var source: [UInt8] = []

    init(withSource: Bool, body: @escaping (ContentOperation, [UInt8]) throws -> Void) {
        self.withSource = withSource
        self.body = body
    }

    func take(_ kind: pdf_token_kind, _ value: pdf_bytes, _ raw: pdf_bytes) {
        guard failure == nil else { return }
        if withSource { source += UnsafeRawBufferPointer(raw) }
        switch kind {
        case pdf_token_number where operation.numbers.count <= Self.mostOperands:
            operation.numbers.append(Double(String(value)) ?? 0)
        case pdf_token_name:
            operation.resource = String(syntax: value)
        case pdf_token_operator:
            operation.name = String(value)
            do { try body(operation, source) } catch { failure = error }
            operation.numbers.removeAll(keepingCapacity: true)
            source.removeAll(keepingCapacity: true)
        default:
            break
        }
    }
}
