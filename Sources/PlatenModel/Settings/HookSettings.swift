/// The section `hooks` of a pipeline: programs to call after each document.
public struct HookSettings: Hashable, Sendable, Codable {
    /// A program and its arguments, for a document that is done. Empty for none.
    public var done: [String] = []
    /// A program and its arguments, for an input that has failed. Empty for none.
    public var failed: [String] = []
    /// How long a call may take.
    public var seconds = 60.0

    package init() {}

    package var isEmpty: Bool { done.isEmpty && failed.isEmpty }
}
