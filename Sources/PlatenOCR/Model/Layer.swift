import PlatenModel

/// A layer as a model file describes it. docs/recognizer.md has the format.
indirect enum Layer {
    case input(height: Int)
    case series([Layer])
    case parallel([Layer])
    case reversed(Layer)
    case transposed(Layer)
    case window(Window)
    case maxPool(Window)
    /// A fully connected layer. With no activation, it gives the classes.
    case dense(Matrix, Kernels.Activation?)
    case lstm(gates: [Matrix], summarizes: Bool)

    /// No model goes beyond these limits, and a damaged file must not exhaust the stack or the memory.
    private static let deepestNesting = 12
    private static let mostChildren = 64
    private static let largestWindow = 16
    private static let inputHeights = 8...128
    /// A kind with a name this long is damage, and is not repeated in a message.
    private static let overlongKind = 24
    /// The flag of a layer whose children are followed by their learning rates.
    private static let hasLearningRates = 64

    init(from reader: inout ByteReader, nesting: Int = 0) throws {
        try ModelError.require(nesting < Self.deepestNesting, "its layers are nested too deeply")
        guard try reader.integer(1) == 0 else { throw ModelError.unsupported("its layers are in an old format") }
        let kind = try reader.string()
        guard try reader.integer(1) != 1 else { throw ModelError.unsupported("it is a checkpoint of a training") }
        try reader.skip(1)  // Whether it needs backpropagation.
        let flags = try reader.integer(4)
        try reader.skip(3 * 4)  // The counts of inputs, outputs and weights.
        _ = try reader.string()  // Its name.

        func children() throws -> [Layer] {
            let layers = try (0..<reader.count(in: 1...Self.mostChildren, of: "layers")).map { _ in
                try Layer(from: &reader, nesting: nesting + 1)
            }
            if flags & Self.hasLearningRates != 0 { try reader.skip(4 * reader.integer(4)) }
            return layers
        }
        func size(from least: Int = 1) throws -> PixelSize {
            try PixelSize(
                width: reader.count(in: least...Self.largestWindow, of: "columns in a window"),
                height: reader.count(in: least...Self.largestWindow, of: "rows in a window"))
        }

        switch kind {
        case "Input":
            try reader.skip(4)  // The batch size.
            let height = try reader.integer(4)
            try reader.skip(4)  // The width.
            let depth = try reader.integer(4)
            try reader.skip(4)  // The kind of loss.
            guard depth == 1, Self.inputHeights.contains(height) else {
                throw ModelError.unsupported("its input is unusual")
            }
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
            self = .maxPool(Window(size: size, stride: size))
        case "Tanh": self = .dense(try Matrix(from: &reader), .tanh)
        case "Relu": self = .dense(try Matrix(from: &reader), .relu)
        case "Softmax": self = .dense(try Matrix(from: &reader), nil)
        case "LSTM", "SummLSTM":
            try reader.skip(4)  // The gates' count of inputs.
            let gates = try (0..<LSTM.gateCount).map { _ in try Matrix(from: &reader) }
            self = .lstm(gates: gates, summarizes: kind == "SummLSTM")
        default:
            try ModelError.require(
                kind.utf8.count < Self.overlongKind && kind.allSatisfy { $0.isLetter || $0 == "2" },
                "a layer has no name")
            throw ModelError.unsupported("it has a layer of the kind `\(kind)`")
        }
    }
}
