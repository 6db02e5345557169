import PlatenModel

extension Matrix {
    /// The flags in a matrix's mode byte.
    private static let isInteger = 1
    private static let hasDoubles = 128
    /// No model's matrix is larger, and a damaged size must not ask for much memory.
    private static let mostRows = 4096
    private static let mostColumns = 8192
    /// The scales may be padded for the width of a vector, by up to this many.
    private static let mostSpareScales = 64

    init(from reader: inout ByteReader) throws {
        let mode = try reader.integer(1)
        let rows = try reader.count(in: 1...Self.mostRows, of: "rows of weights")
        let columns = try reader.count(in: 2...Self.mostColumns, of: "columns of weights")
        let isDouble = mode & Self.hasDoubles != 0
        // Either kind of array starts with a filler for its empty places.
        guard mode & Self.isInteger != 0 else {
            var numbers = try reader.part((rows * columns + 1) * (isDouble ? 8 : 4))
            let floats = try (0...rows * columns).map { _ in try numbers.weight(isDouble: isDouble) }
            self.init(rows: rows, columns: columns, floats: Array(floats.dropFirst()))
            return
        }
        let values = try reader.take(rows * columns + 1).dropFirst().map { Int16(Int8(bitPattern: $0)) }
        let scales = try (0..<reader.count(in: rows...rows + Self.mostSpareScales, of: "scales")).map { _ in
            try reader.weight(isDouble: isDouble)
        }
        self.init(rows: rows, columns: columns, values: values, scales: scales)
    }
}
