import PlatenCore

/// Something that happened in a run.
@nonexhaustive
public enum Event: Sendable {
    /// A document's outputs are in place.
    case finished(DocumentReport)
    /// A file, a page or a hook failed. The run goes on.
    case failed(PlatenError)
    /// A file is too young to be read, or is not whole yet.
    case waiting(FilePath, reason: String)
    /// A dry run would process this file.
    case planned(FilePath)
}

/// A document whose outputs are in place.
public struct DocumentReport: Sendable {
    /// The file, or the merged folder.
    public let source: FilePath
    /// Its outputs.
    public let outputs: [FilePath]
    /// The number of its pages.
    public let pageCount: Int
    /// What kind of document it is.
    public let type: DocumentType
    /// The mean confidence of its words, from 0 to 1.
    public let confidence: Double
    /// What a person should know about it. Pages that failed are reported as events of their own.
    public let warnings: [String]
    /// The time from its first look to its last output.
    public let duration: Duration
}

/// How many documents met each fate in a run.
public struct Summary: Sendable, Equatable {
    /// Documents that were finished whole.
    public internal(set) var done = 0
    /// The pages that were written.
    public internal(set) var pages = 0
    /// Documents that failed, or of which a page or a hook did, and folders that could not be read.
    public internal(set) var failed = 0
    /// Documents that a fault of the machine kept from being finished. The next run takes them again.
    public internal(set) var postponed = 0
    /// Files that were left to the next run because they are too young.
    public internal(set) var waiting = 0
    /// Documents that an earlier run finished.
    public internal(set) var skipped = 0
    /// Those of the skipped documents that were made with other settings, or by a version that read differently.
    public internal(set) var outdated = 0
    /// Documents that a dry run would process.
    public internal(set) var planned = 0
}
