package import PlatenModel

/// What a pipeline's author should know about values that were accepted, but may not be what was meant.
///
/// They say nothing about what the pipeline does, so they are no part of its equality, and workers never get them.
package struct PipelineWarnings: Hashable, Sendable, Codable {
    private var byKey: [String: [(place: FilePath, text: String)]] = [:]

    init() {}

    /// Each with the file and line that it is about.
    package var all: [(path: FilePath, text: String)] {
        byKey.sorted { $0.key < $1.key }.flatMap(\.value).map { ($0.place, $0.text) }
    }

    /// A key that is set again loses its earlier warnings.
    mutating func set(_ warnings: [SettingFault], for key: String, in origin: FilePath) {
        byKey[key] = warnings.map { warning in
            let place = warning.line > 0 ? origin.extended(by: ":\(warning.line)") : origin
            return (place, "`\(key)` \(warning.cause); \(warning.remedy)")
        }
    }

    package static func == (one: Self, other: Self) -> Bool { true }
    package func hash(into hasher: inout Hasher) {}
    package init(from decoder: any Decoder) {}
    package func encode(to encoder: any Encoder) {}
}
