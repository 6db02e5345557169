import PlatenModel

/// Feeds spoiled copies of `seed` to `parse`, and returns how many it accepted and how many it refused.
func mutate(_ seed: [UInt8], rounds: Int = 1500, parse: ([UInt8]) throws -> Void) throws -> (
    accepted: Int, refused: Int
) {
    try parse(seed)
    var random = SeededGenerator(seed: UInt64(seed.count))
    var refused = 0
    for _ in 0..<rounds {
        var bytes = seed
        for _ in 0...Int.random(in: 0...3, using: &random) where !bytes.isEmpty {
            let at = Int.random(in: 0..<min(bytes.count, Bool.random(using: &random) ? 80 : .max), using: &random)
            let span = at..<min(bytes.count, at + .random(in: 1...8, using: &random))
            switch Int.random(in: 0..<7, using: &random) {
            case 0: bytes.removeSubrange(at...)
            case 1: bytes.removeSubrange(span)
            case 2: bytes.insert(contentsOf: bytes[span], at: at)
            case 3:
                bytes.replaceSubrange(
                    span,
                    with: repeatElement([0, 0xFF, 0x7F, 0x39].randomElement(using: &random)!, count: span.count))
            default: bytes[at] = .random(in: 0...255, using: &random)
            }
        }
        if (try? parse(bytes)) == nil { refused += 1 }
    }
    return (rounds - refused, refused)
}
