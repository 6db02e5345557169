/// One of several disjoint shares of the inputs, so that several machines can work on one archive.
public struct Shard: Hashable, Sendable {
    /// Which share this is, from 1.
    public let number: Int
    /// How many shares there are.
    public let count: Int

    package static let largestCount = 65535

    /// Fails unless `number` is between 1 and `count`, and `count` is at most 65535.
    public init?(_ number: Int, of count: Int) {
        guard number >= 1, number <= count, count <= Self.largestCount else { return nil }
        self.number = number
        self.count = count
    }

    private init() {
        number = 1
        count = 1
    }

    /// All of the inputs.
    public static let whole = Shard()

    /// The name of this share's files, such as `2-of-8`.
    package var name: String { "\(number)-of-\(count)" }

    package init?(name: some StringProtocol) {
        let parts = name.split(separator: "-")
        guard parts.count == 3, let number = Int(parts[0]), let count = Int(parts[2]) else { return nil }
        self.init(number, of: count)
    }

    /// Whether a path, relative to its input folder, falls to this share. Every host and version agrees on that.
    package func takes(_ path: FilePath) -> Bool {
        guard count > 1 else { return true }
        // FNV-1a, whose low bits are weak until they are mixed.
        let hash = path.bytes.reduce(0xCBF2_9CE4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
        var mixer = SeededGenerator(seed: hash)
        return Int(mixer.next() % UInt64(count)) == number - 1
    }
}
