/// The section `originals` of a pipeline: what becomes of inputs afterwards.
public struct OriginalsSettings: Hashable, Sendable, Codable {
    /// For an input whose outputs are in place.
    public var done = Disposal.keep
    /// For an input that has failed. It cannot be `delete`.
    public var failed = Disposal.keep

    package init() {}
}

/// What becomes of an input once it is dealt with.
@nonexhaustive
public enum Disposal: Hashable, Sendable, Codable {
    /// It stays where it is.
    case keep
    /// It is deleted, once its outputs have been checked against it.
    case delete
    /// It goes to the same place below another folder.
    case move(to: FilePath)

    package var folder: FilePath? {
        if case .move(let folder) = self { folder } else { nil }
    }
}
