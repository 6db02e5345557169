import PlatenModel

extension Line {
    /// Labels and names have fewer words in small letters than this.
    private static let leastSmallWordsInProse = 4

    /// Whether it is a line of running text.
    var isProse: Bool { words.count(where: \.text.startsWithLowercase) >= Self.leastSmallWordsInProse }
}
