import PlatenInterop
import PlatenModel
import PlatenSystem
import Testing

@testable import PlatenOCR

/// Writes a small model in Tesseract's format, with the same weights as integers or as floats.
private struct ModelWriter {
    let isFloat: Bool
    var random = SeededGenerator(seed: 9)

    private func bytes<T>(_ value: T) -> [UInt8] { withUnsafeBytes(of: value, Array.init) }
    private func numbers(_ values: Int...) -> [UInt8] { values.flatMap { bytes(Int32($0)) } }
    private func string(_ text: String) -> [UInt8] { numbers(text.utf8.count) + text.utf8 }

    private func layer(_ kind: String, _ body: [UInt8]) -> [UInt8] {
        [0] + string(kind) + [0, 0] + numbers(0, 0, 0, 0) + string("") + body
    }

    private mutating func matrix(_ rows: Int, _ inputs: Int) -> [UInt8] {
        let values = (0..<rows * (inputs + 1)).map { _ in Int8.random(in: -127...127, using: &random) }
        guard !isFloat else {
            return [128] + numbers(rows, inputs + 1) + ([0] + values).flatMap { bytes(Double($0) / 100) }
        }
        return [129] + numbers(rows, inputs + 1) + ([0] + values).map(UInt8.init(bitPattern:)) + numbers(rows)
            + (0..<rows).flatMap { _ in bytes(0.01) }
    }

    private mutating func lstm(_ kind: String, _ inputs: Int, _ cells: Int) -> [UInt8] {
        layer(kind, numbers(inputs + cells) + (0..<4).flatMap { _ in matrix(cells, inputs + cells) })
    }

    mutating func file() -> [UInt8] {
        let layers = [
            layer("Input", numbers(1, 9, 0, 1, 0)), layer("Convolve", numbers(1, 1)), layer("Tanh", matrix(5, 9)),
            layer("Maxpool", numbers(3, 3)), layer("XYTranspose", numbers(1) + lstm("SummLSTM", 5, 6)),
            layer("RTLReversed", numbers(1) + lstm("LSTM", 6, 7)), layer("Softmax", matrix(4, 7)),
        ]
        let network =
            layer("Series", numbers(layers.count) + layers.joined()) + string("") + numbers(0, 0, 0, 3, 0, 0, 0)
        let characters = Array("3\nNULL 0\na 3\nb 3\n".utf8)
        let recoder = numbers(3) + (0..<3).flatMap { [1] + numbers(1, $0) }
        let start = 4 + 8 * 24
        let offsets = [17: start, 21: start + network.count, 22: start + network.count + characters.count]
        return numbers(24) + (0..<24).flatMap { bytes(Int64(offsets[$0] ?? -1)) } + network + characters + recoder
    }
}

@Suite(.timeLimit(.minutes(5))) struct ModelTests {
    private func small(isFloat: Bool) -> [UInt8] {
        var writer = ModelWriter(isFloat: isFloat)
        return writer.file()
    }

    private func read(_ model: RecognitionModel, widths: [Int], kernels: Kernels = .chosen) -> [Lattice] {
        model.network.read(widths: widths, using: kernels) { index in
            var map = FeatureMap(width: widths[index], height: model.network.height, depth: 1)
            var random = SeededGenerator(seed: UInt64(widths[index]))
            for place in 0..<map.width * map.height {
                map.values[place] = .random(in: 1...127, using: &random)
            }
            return map
        }
    }

    @Test(arguments: ["own", "eng"]) func aLineReadsTheSameAloneAndInAnyBatch(name: String) throws {
        let model =
            try name == "own"
            ? RecognitionModel.own(.latin) : InstalledLanguage(file: Languages.file(of: name).read()).model
        let widths = [24, 60, 12, 36, 48, 36, 72]
        let together = read(model, widths: widths)
        #expect(together == widths.flatMap { read(model, widths: [$0]) })
        #expect(together.map(\.steps) == widths.map { $0 / model.network.columnsInStep })
        #expect(Array(read(model, widths: widths + Array(repeating: 12, count: 30)).prefix(7)) == together)
    }

    @Test(arguments: ["own", "eng"], Kernels.available) func everyKernelSetGivesTheSameBits(
        name: String, kernels: Kernels
    ) throws {
        let model =
            try name == "own"
            ? RecognitionModel.own(.latin) : InstalledLanguage(file: Languages.file(of: name).read()).model
        let widths = [120, 36, 48]
        #expect(read(model, widths: widths, kernels: kernels) == read(model, widths: widths, kernels: .portable))
    }

    @Test func floatWeightsReadAsIntegersDo() throws {
        let expected = try read(RecognitionModel(ModelFile(small(isFloat: false))), widths: [90])[0]
        let found = try read(RecognitionModel(ModelFile(small(isFloat: true))), widths: [90])[0]
        #expect(Set((0..<30).map { expected.best(at: $0).probability }).count > 20)
        #expect((0..<30).allSatisfy { abs(found.best(at: $0).probability - expected.best(at: $0).probability) < 0.02 })
    }

    @Test(arguments: [false, true]) func noDamageToAModelBreaksTheEngine(isFloat: Bool) {
        var random = SeededGenerator(seed: 5)
        var refused = 0
        let seed = small(isFloat: isFloat)
        for round in 0..<600 {
            var bytes = round % 10 == 0 ? Array(seed.prefix(.random(in: 0..<seed.count, using: &random))) : seed
            for _ in 0..<2 where !bytes.isEmpty {
                bytes[.random(in: bytes.indices, using: &random)] = .random(in: 0...255, using: &random)
            }
            do {
                _ = read(try InstalledLanguage(file: bytes).model, widths: [24])
            } catch {
                #expect(error is ModelError)
                refused += 1
            }
        }
        #expect((60..<600).contains(refused))
    }
}
