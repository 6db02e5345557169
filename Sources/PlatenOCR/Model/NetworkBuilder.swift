import PlatenModel

/// Turns a model's layers into a network, and checks that each fits the one before.
struct NetworkBuilder {
    private let height: Int
    private var rows: Int
    private var columnsInStep = 1
    private var channels = Channels(places: [0], depth: 1)
    /// A window that waits for its matrix.
    private var window: Window?
    private var reductions: [Network.Reduction] = []
    private var lstmLayers: [[LSTM]] = []

    private static let unusual = ModelError.unsupported("its layers are in an unusual order")
    /// With more columns of the image in one step, narrow letters would get no step of their own.
    private static let mostColumnsInStep = 8
    /// The sum of a class that only fills a panel. Softmax makes it zero.
    private static let impossibleClassBias: Float = -1e9

    static func network(from root: Layer) throws -> Network {
        let layers = flattened(root)
        guard case .input(let height) = layers.first, case .dense(let classes, nil) = layers.last else { throw unusual }
        var builder = NetworkBuilder(height: height, rows: height)
        for layer in layers.dropFirst().dropLast() { try builder.add(layer) }
        guard builder.rows == 1, builder.window == nil, builder.columnsInStep <= mostColumnsInStep else {
            throw unusual
        }
        return try Network(
            height: height, columnsInStep: builder.columnsInStep, reductions: builder.reductions,
            lstmLayers: builder.lstmLayers,
            classifier: builder.convolution(classes, over: Window(), spareBias: impossibleClassBias),
            classes: classes.rows)
    }

    private static func flattened(_ layer: Layer) -> [Layer] {
        if case .series(let layers) = layer { layers.flatMap(flattened) } else { [layer] }
    }

    private mutating func add(_ layer: Layer) throws {
        switch layer {
        case .window(let patch) where window == nil:
            window = patch
        case .dense(let matrix, let activation?):
            let patch = window.take() ?? Window()
            try reduce(by: .convolution(convolution(matrix, over: patch), activation), over: patch)
            channels = Channels(outputs: matrix.rows)
            channels.encoding = activation.encoding
        case .maxPool(let patch) where channels.depth % Kernels.panel == 0:
            try reduce(by: .maxPool(patch), over: patch)
        case .transposed(.lstm(let gates, summarizes: true)):
            try reduce(by: .summary(lstm(gates, isReversed: false)), over: Window())
            rows = 1
            channels = Channels(outputs: gates[0].rows)
        case .parallel(let layers):
            try addLSTMLayer(layers)
        default:
            try addLSTMLayer([layer])
        }
    }

    private mutating func reduce(by reduction: Network.Reduction, over patch: Window) throws {
        guard lstmLayers.isEmpty, window == nil, columnsInStep <= Self.mostColumnsInStep,
            (1...rows).contains(patch.rows(over: rows))
        else {
            throw Self.unusual
        }
        reductions.append(reduction)
        rows = patch.rows(over: rows)
        columnsInStep *= patch.stride.width
    }

    private mutating func addLSTMLayer(_ layers: [Layer]) throws {
        guard rows == 1, window == nil else { throw Self.unusual }
        let parts = try layers.map { layer in
            switch layer {
            case .lstm(let gates, summarizes: false): (gates: gates, isReversed: false)
            case .reversed(.lstm(let gates, summarizes: false)): (gates: gates, isReversed: true)
            default: throw Self.unusual
            }
        }
        lstmLayers.append(try parts.map { try lstm($0.gates, isReversed: $0.isReversed) })
        channels = Channels(joining: parts.map { Channels(outputs: $0.gates[0].rows) })
    }

    private func convolution(_ matrix: Matrix, over patch: Window, spareBias: Float = 0) throws -> Convolution {
        try Self.check([matrix], take: patch.size.area * channels.places.count)
        // The offsets of a patch that is higher than its map would not rise, as the weights need them to.
        guard patch.rows(over: rows) > 0 else { throw Self.unusual }
        let offsets = patch.offsets(of: channels, rows: rows)
        let weights = Weights([matrix], offsets: offsets, encoding: channels.encoding, spareBias: spareBias)
        return Convolution(window: patch, weights: weights, encoding: channels.encoding)
    }

    private func lstm(_ gates: [Matrix], isReversed: Bool) throws -> LSTM {
        let inputs = channels.places
        let cells = Array(0..<gates[0].rows)
        try Self.check(gates, take: inputs.count + cells.count)
        return LSTM(
            inputWeights: Weights(gates, offsets: inputs, encoding: channels.encoding),
            recurrentWeights: Weights(gates, offsets: cells, encoding: .signed, firstColumn: inputs.count),
            isReversed: isReversed)
    }

    private static func check(_ matrices: [Matrix], take inputs: Int) throws {
        try ModelError.require(
            matrices.allSatisfy { $0.columns == inputs + 1 && $0.rows == matrices[0].rows },
            "a layer does not fit the one before it")
    }
}
