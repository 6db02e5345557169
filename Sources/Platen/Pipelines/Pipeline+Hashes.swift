import PlatenInterop
import PlatenSystem

extension Pipeline {
    /// Raised when a version of platen reads well enough, or differently enough, that older results are outdated.
    private static let readingRevision = 1

    /// Equal for two pipelines that find the same words.
    var readingHash: String { Self.hash(changes(affecting: .reading)) }

    /// Equal for two pipelines that make the same files.
    var settingsHash: String { Self.hash(changes(affecting: .reading, .appearance)) }

    private static func hash(_ changes: String) -> String {
        SHA256.of("\(readingRevision)\n\(changes)").shortHash
    }
}
