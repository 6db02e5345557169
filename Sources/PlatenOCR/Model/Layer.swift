import PlatenModel

/// A layer as a model file describes it. docs/recognizer.md has the format.
indirect enum Layer {
    case input(height: Int)
    case series([Layer])
    case parallel([Layer])
    case reversed(Layer)
    case transposed(Layer)
    case window(Window)
    case maximum(Window)
    /// With no activation, the classes.
    case dense(Matrix, Kernels.Activation?)
    case memory(gates: [Matrix], summarizes: Bool)

    private static let deepestNesting = 12
    private static let hasLearningRates = 64

    init(from reader: inout ByteReader, nesting: Int = 0) throws {
        try ModelError.require(nesting < Self.deepestNesting, "its layers are nested too deeply")
        guard try reader.integer(1) == 0 else { throw ModelError.unsupported("its layers are in an old format") }
        let kind = try reader.string()
        guard try reader.integer(1) != 1 else { throw ModelError.unsupported("it is a checkpoint of a training") }
        try reader.skip(1)
        let flags = try reader.integer(4)
        try reader.skip(12)
        _ = try reader.string()

        func children() throws -> [Layer] {
            let layers = try (0..<reader.count(in: 1...64, of: "layers")).map { _ in
                try Layer(from: &reader, nesting: nesting + 1)
            }
            if flags & Self.hasLearningRates != 0 { try reader.skip(4 * reader.integer(4)) }
            return layers
        }
        func size(from least: Int = 1) throws -> PixelSize {
            try PixelSize(
                width: reader.count(in: least...16, of: "columns in a window"),
                height: reader.count(in: least...16, of: "rows in a window"))
        }

        switch kind {
        case "Input":
            try reader.skip(4)
            let (height, _, depth, _) = try (reader.integer(4), reader.skip(4), reader.integer(4), reader.skip(4))
            guard depth == 1, (8...128).contains(height) else { throw ModelError.unsupported("its input is unusual") }
            self = .input(height: height)
        case "Series": self = .series(try children())
        case "Parallel", "ParBidiLSTM": self = .parallel(try children())
        case "RTLReversed": self = .reversed(try children()[0])
        case "XYTranspose": self = .transposed(try children()[0])
        case "Convolve":
            let half = try size(from: 0)
            self = .window(
                Window(size: PixelSize(width: 2 * half.width + 1, height: 2 * half.height + 1), padding: half))
        case "Window": self = .window(try Window(size: size(), stride: size(), padding: size(from: 0)))
        case "Maxpool":
            let size = try size()
            self = .maximum(Window(size: size, stride: size))
        case "Tanh": self = .dense(try Matrix(from: &reader), .tanh)
        case "Relu": self = .dense(try Matrix(from: &reader), .relu)
        case "Softmax": self = .dense(try Matrix(from: &reader), nil)
        case "LSTM", "SummLSTM":
            try reader.skip(4)
            self = .memory(gates: try (0..<4).map { _ in try Matrix(from: &reader) }, summarizes: kind == "SummLSTM")
        default:
            try ModelError.require(
                kind.utf8.count < 24 && kind.allSatisfy { $0.isLetter || $0 == "2" }, "a layer has no name")
            throw ModelError.unsupported("it has a layer of the kind `\(kind)`")
        }
    }
}

extension Matrix {
    private static let (isInteger, hasDoubles) = (1, 128)

    fileprivate init(from reader: inout ByteReader) throws {
        let mode = try reader.integer(1)
        let rows = try reader.count(in: 1...4096, of: "rows of weights")
        let columns = try reader.count(in: 2...8192, of: "columns of weights")
        let isDouble = mode & Self.hasDoubles != 0
        // Either kind of array starts with a filler for its empty places.
        guard mode & Self.isInteger != 0 else {
            var numbers = try reader.part((rows * columns + 1) * (isDouble ? 8 : 4))
            let floats = try (0...rows * columns).map { _ in try numbers.weight(isDouble: isDouble) }
            self.init(rows: rows, columns: columns, floats: Array(floats.dropFirst()))
            return
        }
        let values = try reader.take(rows * columns + 1).dropFirst().map { Int16(Int8(bitPattern: $0)) }
        let scales = try (0..<reader.count(in: rows...rows + 64, of: "scales")).map { _ in
            try reader.weight(isDouble: isDouble)
        }
        self.init(rows: rows, columns: columns, values: values, scales: scales)
    }
}
