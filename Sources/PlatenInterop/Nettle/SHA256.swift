import CNettle
package import PlatenModel
import PlatenSystem

/// SHA-256, in hexadecimal.
package struct SHA256 {
    private var context = sha256_ctx()

    package init() {
        nettle_sha256_init(&context)
    }

    package static func of(_ bytes: [UInt8]) -> String {
        var hash = SHA256()
        hash.add(bytes)
        return hash.finish()
    }

    package static func of(_ text: String) -> String { of(Array(text.utf8)) }

    /// - Parameter isFresh: Reads what the disk or the server has, and not what this machine remembers of it.
    package static func of(file path: FilePath, isFresh: Bool = false) throws -> String {
        var hash = SHA256()
        let file = try File(reading: path)
        if isFresh { file.dropCache() }
        try file.forEachChunk { hash.add($0) }
        return hash.finish()
    }

    /// Half of a hash, which is enough to tell pages apart.
    package static func fingerprint(of content: [UInt8]) -> String { of(content).halfHash }

    package mutating func add(_ bytes: [UInt8]) { nettle_sha256_update(&context, bytes.count, bytes) }

    package mutating func finish() -> String {
        var digest = [UInt8](repeating: 0, count: Int(SHA256_DIGEST_SIZE))
        nettle_sha256_digest(&context, digest.count, &digest)
        return digest.hexadecimal
    }
}
