import PlatenCore

/// An option of one or more commands.
struct Option: Hashable, Sendable {
    let long: String
    var short: Character?
    /// What the help calls its value. Nil for a flag.
    var value: String?
    let help: String
    /// The values that it is limited to.
    var choices: [String] = []

    var spelling: String { "--" + long }

    static let help = Option(long: "help", short: "h", help: "Show this help.")
    static let output = Option(long: "output", short: "o", value: "OUT", help: "Where the outputs go.")
    static let inPlace = Option(long: "in-place", help: "Replace each PDF by its searchable self, instead of -o.")
    static let exclude = Option(long: "exclude", value: "GLOB", help: "Leave matching names or paths out. Repeatable.")
    static let pipeline = Option(
        long: "pipeline", short: "p", value: "NAME|FILE", help: "A built-in pipeline or a YAML file.")
    static let set = Option(long: "set", value: "KEY=VALUE", help: "Override one pipeline key. Repeatable.")
    static let language = Option(long: "language", short: "l", value: "eng+deu", help: "The languages to read.")
    static let format = Option(
        long: "format", value: "pdf,txt,json", help: "The outputs. Also hocr, alto, png, jpeg, tiff, csv, vcf.")
    static let engine = Option(
        long: "engine", value: "ENGINE", help: "What reads the pages.", choices: EngineChoice.allCases.map(\.rawValue))
    static let jobs = Option(
        long: "jobs", short: "j", value: "N", help: "Pages in work at once. Default: the usable cores.")
    static let progress = Option(
        long: "progress", value: "STYLE", help: "On standard error.", choices: ProgressStyle.allCases.map(\.rawValue))
    static let quiet = Option(long: "quiet", short: "q", help: "Print errors only.")
    static let verbose = Option(long: "verbose", short: "v", help: "Print a line for each document.")
    static let force = Option(long: "force", help: "Redo finished work.")
    static let retryFailed = Option(long: "retry-failed", help: "Redo files and pages that failed.")
    static let restoreMissing = Option(long: "restore-missing", help: "Make removed outputs again.")
    static let dryRun = Option(long: "dry-run", help: "Only say what would be done.")
    static let shard = Option(
        long: "shard", value: "K/N", help: "Take the K-th of N shares. auto/N asks Slurm or Kubernetes.")
    static let settle = Option(long: "settle", value: "SECONDS", help: "How long a file must rest before it is read.")
    static let poll = Option(long: "poll", value: "SECONDS", help: "How often to rescan the folders. Default: 30.")
    static let stall = Option(
        long: "stall", value: "SECONDS", help: "How long a cut-off file may wait for its rest. Default: 3600.")
    static let json = Option(long: "json", help: "Print JSON.")

    static let ofPipeline: [Option] = [.pipeline, .set, .language, .engine]
    fileprivate static let ofBatch: [Option] =
        ofPipeline + [
            .format, .exclude, .jobs, .progress, .quiet, .verbose, .force, .retryFailed, .restoreMissing, .shard,
            .settle,
        ]
}

/// A command of the program. The table of them yields parsing, help and completions.
struct Subcommand: Sendable {
    let name: String
    /// What follows the name in its usage line.
    let usage: String
    let summary: String
    let operandCount: ClosedRange<Int>
    var options: [Option] = []
    /// The words that its first operand may be.
    var keywords: [String] = []
    let run: @Sendable (Invocation) async throws -> ExitStatus

    var allOptions: [Option] { options + [.help] }

    static let all = [
        Subcommand(
            name: "run", usage: "INPUT... -o OUT",
            summary: "Process files and folders, then exit. OUT is a folder, NAME.pdf, or - for standard output.",
            operandCount: 1...Int.max, options: [.output, .inPlace] + Option.ofBatch + [.dryRun], run: runBatch),
        Subcommand(
            name: "watch", usage: "INBOX... -o OUT", summary: "Process folders, and go on as files arrive.",
            operandCount: 1...Int.max, options: [.output] + Option.ofBatch + [.poll, .stall, .dryRun], run: watchInboxes
        ),
        Subcommand(
            name: "inspect", usage: "FILE -o PROOF.pdf",
            summary: "Draw a proof sheet of what each stage did to each page.",
            operandCount: 1...1, options: [.output] + Option.ofPipeline, run: inspectFile),
        Subcommand(
            name: "status", usage: "OUT", summary: "Say what is done, failed, waiting, outdated or in doubt.",
            operandCount: 1...1, options: [.json], run: showStatus),
        Subcommand(
            name: "forget", usage: "OUT PATH...", summary: "Drop documents from the ledger. Their outputs stay.",
            operandCount: 2...Int.max, run: forgetDocuments),
        Subcommand(
            name: "separator", usage: "-o SHEET.pdf", summary: "Draw a separator sheet to print.",
            operandCount: 0...0, options: [.output, .pipeline, .set], run: drawSeparator),
        Subcommand(
            name: "pipelines", usage: "[show NAME | check FILE]", summary: "List, print or check pipelines.",
            operandCount: 0...2, keywords: ["show", "check"], run: showPipelines),
        Subcommand(
            name: "doctor", usage: "[OUT]",
            summary: "Check libraries, languages, folders and the ledger, and say how to mend each fault.",
            operandCount: 0...1, options: [.output] + Option.ofPipeline, run: runDoctor),
        Subcommand(
            name: "completions", usage: "bash|zsh|fish", summary: "Print a shell's completions.",
            operandCount: 1...1, keywords: Shell.allCases.map(\.rawValue), run: printCompletions),
    ]
}
