import PlatenModel

/// Crops lines from an image, runs a model's network on them, and decodes what comes out.
struct LineRecognizer {
    /// Some columns of a line, and the image that it lies in.
    struct Input {
        let region: TextLineRegion
        let columns: Range<Int>
        let image: Raster
    }

    /// What the network has made of an input, before any dictionary has had a say.
    struct Glimpse {
        let crop: LineCrop
        let lattice: Lattice
    }

    let model: RecognitionModel
    var lexicon = Lexicon(lists: [])
    var kernels = Kernels.chosen

    /// About a wide space and a short word. After a narrower one, the word's first letter is read into the line.
    private static let stepsBeforeTail = 8
    private static let stepsInTail = 16

    /// The segments of each input, with their places in its image.
    func read(_ inputs: [Input], scaling: LineCrop.Scaling = .standard) -> [[Segment]] {
        glimpse(inputs, scaling: scaling).map(decode)
    }

    func glimpse(_ inputs: [Input], scaling: LineCrop.Scaling = .standard) -> [Glimpse] {
        let crops = inputs.map {
            LineCrop($0.region.measured(model.measure), columns: $0.columns, for: model, scaling: scaling)
        }
        let tails = crops.map { tail(ofWidth: $0.width) }
        let gap = Self.stepsBeforeTail * model.network.columnsInStep
        let widths = zip(crops, tails).map { $0.width + ($1.isEmpty ? 0 : gap + $1.count) }
        let lattices = model.network.read(widths: widths, using: kernels) { index in
            crops[index].image(from: inputs[index].image).repeating(columns: tails[index], afterGap: gap)
        }
        return zip(crops, lattices).map {
            Glimpse(crop: $0, lattice: $1.prefix($0.width / model.network.columnsInStep))
        }
    }

    /// The installed models for Arabic and Hebrew give only the last digit of a number at a line's right end, and are
    /// sure of it. So they are shown these columns from the middle of the line once more, after its end.
    private func tail(ofWidth width: Int) -> Range<Int> {
        guard [.arabic, .hebrew].contains(model.alphabet.system) else { return 0..<0 }
        let length = min(width, Self.stepsInTail * model.network.columnsInStep)
        let start = (width - length) / 2
        return start..<start + length
    }

    func decode(_ glimpse: Glimpse) -> [Segment] {
        CTCDecoder(alphabet: model.alphabet, lexicon: lexicon).segments(in: glimpse.lattice).map { segment in
            segment.map { placing($0, by: glimpse.crop) }
        }
    }

    /// The candidate with its spans changed from the network's steps to the image's columns.
    private func placing(_ candidate: Candidate, by crop: LineCrop) -> Candidate {
        let columnsInStep = Double(model.network.columnsInStep)
        func x(atStep step: Double) -> Double { crop.x(atColumn: (step + 0.5) * columnsInStep) }
        let tokens = candidate.tokens.map {
            Candidate.Token(text: $0.text, span: x(atStep: $0.span.lowerBound)...x(atStep: $0.span.upperBound))
        }
        return Candidate(tokens: tokens, probability: candidate.probability)
    }
}
