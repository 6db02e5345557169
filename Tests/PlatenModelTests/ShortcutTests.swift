import PlatenModel
import Testing

/// The quick ways must give what the plain ones do.
@Suite struct ShortcutTests {
    @Test func charactersAreOfTheKindsThatUnicodeSays() {
        for scalar in (0..<0x2200).compactMap(Unicode.Scalar.init) {
            let character = Character(scalar)
            #expect(character.isLetter == scalar.properties.isAlphabetic)
            #expect(character.isNumber == (scalar.properties.numericType != nil))
            // Swift gives both cases to a cased letter that has no other form.
            let isBoth = character.isCased && character.uppercased() == character.lowercased()
            #expect(character.isUppercase == (scalar.properties.isUppercase || isBoth))
            #expect(character.isLowercase == (scalar.properties.isLowercase || isBoth))
        }
    }

    @Test func aLetterWithACombiningMarkKeepsItsKind() {
        #expect(Character("E\u{301}").isUppercase)
        #expect(Character("e\u{301}").isLowercase)
        #expect(!Character("\r\n").isLetter)
    }

    @Test(arguments: [[0, 255, 255], [255, 0, 255], [255, 255, 0], [9, 9, 8], [9, 9, 9]] as [[UInt8]])
    func oneColoredPixelKeepsAnImageInColor(color: [UInt8]) {
        var image = Raster(white: PixelSize(width: 40, height: 3), layout: .color)
        image.bytes.replaceSubrange(400..<403, with: color)
        #expect(image.simplified.layout == (Set(color).count == 1 ? .gray : .color))
    }

    @Test func aQuantileIsTheValueAtItsRank() {
        var random = SeededGenerator(seed: 1)
        for count in 1...200 {
            let values = (0..<count).map { _ in Int.random(in: 0...count / 3, using: &random) }
            for share in [0, 0.1, 0.5, 0.85, 1] {
                #expect(values.quantile(share) == values.sorted()[min(count - 1, Int(Double(count) * share))])
            }
        }
    }
}
