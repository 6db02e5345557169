/// The settings of every stage. Each has a key, such as `enhance.deskew`, and a default.
///
/// To store one, store its `yaml`. Its `Codable` form is only for workers of the same version.
public struct Pipeline: Hashable, Sendable, Codable {
    package var languages = ["eng"]
    package var ingest = Ingest()
    package var enhance = Enhance()
    package var classify = Classify()
    package var recognize = Recognize()
    package var extract = Extract()
    package var export = Export()
    package var originals = Originals()
    package var hooks = Hooks()
    package var assist = Assist()
    package var trials: [Trial] = []
    package var limits = Limits()
    /// From the owner's profile. No key sets it.
    package var owner = Owner()

    /// The default pipeline.
    public init() {}

    package var disposesOfOriginals: Bool { originals.done != .keep || originals.failed != .keep }

    /// Whether some output holds every page of an input, so that the input can be spared.
    package var keepsAllPages: Bool { export.formats.contains(where: \.holdsPages) && ingest.pages == .all }

    package struct Ingest: Hashable, Sendable, Codable {
        package var existingText = ExistingTextPolicy.keep
        package var collate = false
        package var split = SplitPolicy.none
        package var separatorText = "PATCHT"
        package var barcodes = false
        package var pages = PageSelection.all
        package var passwordFile: FilePath?
    }

    package struct Enhance: Hashable, Sendable, Codable {
        package var rotate = true
        package var deskew = true
        package var crop = false
        package var splitSpreads = false
        package var dropBlank = false
    }

    package struct Classify: Hashable, Sendable, Codable {
        /// Nil lets each page be classified.
        package var type: DocumentType?
        package var tags: [TagRule] = []
    }

    package struct Extract: Hashable, Sendable, Codable {
        /// Nil lets each page tell.
        package var dateOrder: DateOrder?
        package var fields: [FieldRule] = []
    }

    package struct Owner: Hashable, Sendable, Codable {
        package var author: String?
        /// A person's and an organization's, which are no merchant's.
        package var names: [String] = []
        /// IBANs without spaces.
        package var accounts: [String] = []
        package var dateOrder: DateOrder?
    }

    package struct Recognize: Hashable, Sendable, Codable {
        /// Nil lets the type decide.
        package var strategy: Strategy?
        package var engine = EngineChoice.auto
    }

    package struct Export: Hashable, Sendable, Codable {
        package var formats: [OutputFormat] = [.pdf, .txt, .json]
        package var pdfa = false
        package var images = ImageTreatment.original
        package var quality = ImageQuality.medium
        package var merge = false
        package var name = NameTemplate.usual
    }

    package struct Originals: Hashable, Sendable, Codable {
        package var done = Disposal.keep
        package var failed = Disposal.keep
    }

    package struct Hooks: Hashable, Sendable, Codable {
        package var done: [String] = []
        package var failed: [String] = []
        package var seconds = 60.0
    }

    package struct Assist: Hashable, Sendable, Codable {
        /// Whether the pipeline has this section at all.
        package var isOn = false
        /// Empty for all, in their own order.
        package var providers: [String] = []
        package var seconds = 30.0
        package var characters = 6000
        package var sendsIdentityPapers = false

        package init() {}
    }

    package struct Limits: Hashable, Sendable, Codable {
        package var megapixels = 300.0
        package var fileMegabytes = 4096.0
        package var pages = 20000
        package var pageSeconds = 180.0
        package var workerMegabytes = 2048

        package init() {}
    }
}
