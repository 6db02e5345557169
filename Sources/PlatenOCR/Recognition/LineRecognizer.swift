import PlatenModel

/// A model at work: it cuts stretches of tracks from an image, and reads them.
struct LineRecognizer {
    /// Some columns of a track.
    struct Stretch {
        let track: TextLineRegion
        let columns: Range<Int>
        let image: Raster
    }

    let model: Model
    let lexicon: Lexicon
    let kernels: Kernels

    /// For each stretch its chunks, with their places on the page.
    func read(_ stretches: [Stretch], cut: LineCrop.Cut = LineCrop.Cut()) -> [[Segment]] {
        let strips = stretches.map { LineCrop($0.track, columns: $0.columns, for: model, cut: cut) }
        let lattices = model.network.read(widths: strips.map(\.width), using: kernels) {
            strips[$0].image(from: stretches[$0].image)
        }
        let (decoder, step) = (
            CTCDecoder(alphabet: model.alphabet, lexicon: lexicon), Double(model.network.columnsInStep)
        )
        return zip(strips, lattices).map { strip, lattice in
            decoder.chunks(in: lattice).map { chunk in
                chunk.map { candidate in
                    let tokens = candidate.tokens.map { token in
                        let (first, last) = (token.span.lowerBound + 0.5, token.span.upperBound + 0.5)
                        return Candidate.Token(
                            text: token.text, span: strip.x(atColumn: first * step)...strip.x(atColumn: last * step))
                    }
                    return Candidate(tokens: tokens, probability: candidate.probability)
                }
            }
        }
    }
}
