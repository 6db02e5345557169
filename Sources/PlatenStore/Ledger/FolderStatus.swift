import PlatenInterop
package import PlatenModel
import PlatenSystem

/// Where the work in an output folder stands, over all shards.
package struct FolderStatus: Sendable, Encodable {
    package struct Item: Sendable, Encodable {
        package let path: String
        package let reason: String
    }

    package private(set) var schema = 1
    package private(set) var done = 0
    package private(set) var pages = 0
    /// What the inputs that are done have made, which is more where stacks are split.
    package private(set) var documents = 0
    package private(set) var documentPages = 0
    /// Documents that were made with other settings than the last run's, or by a version that read differently.
    package private(set) var outdated = 0
    package private(set) var failed: [Item] = []
    package private(set) var waiting: [Item] = []
    package private(set) var inDoubt: [Item] = []
    /// The documents that need a look, by their main outputs.
    package private(set) var review: [Item] = []
    package private(set) var pendingHooks = 0
    package private(set) var givenUpHooks = 0
    /// Outputs that have been taken away.
    package private(set) var missing: [String] = []
    /// How many files in the input folders are no scans, and the first of them.
    package private(set) var passedOverCount = 0
    package private(set) var passedOver: [Item] = []
    /// The table's path, where it could not have its usual name.
    package private(set) var displacedTable: String?
    /// In seconds since 1970, and 0 before the first document.
    package private(set) var lastFinished = 0

    /// A document with a lower mean confidence deserves a look.
    package static let doubtful = 0.7

    /// - Parameter checksFiles: Whether to look for missing outputs, and at whatever else the ledgers do not tell.
    package init(of output: FilePath, checksFiles: Bool = false) throws {
        let state = try StateFolder(existingIn: output)
        self = try state.reading { try FolderStatus($0, of: state, output: output) }
        (pendingHooks, givenUpHooks) = try HookQueue.counts(in: state)
        guard checksFiles else { return }
        missing = try state.missingOutputs().map(\.description)
        let files = try PassedOverFiles(in: state)
        passedOver += files.first.map { Item(path: $0.path.description, reason: $0.reason) }
        passedOverCount += files.count
        displacedTable = try TableFile(root: output).displacedName().map { output.appending($0).description }
    }

    private init(_ ledgers: [LedgerFile], of state: StateFolder, output: FilePath) throws {
        try tallyResults(in: ledgers, of: state)
        for problem in try InputProblem.all(in: ledgers) {
            let advice = problem.isSetAside ? ", and put it back among the inputs" : ""
            let item = Item(path: "\(problem.path)", reason: problem.reason + advice)
            switch problem.state {
            case .waiting: waiting.append(item)
            case .done: passedOver.append(item)
            default: failed.append(item)
            }
        }
        passedOverCount = passedOver.count
        for list in [\Self.failed, \.waiting, \.inDoubt, \.passedOver] {
            self[keyPath: list].sort { $0.path < $1.path }
        }
        review = try Self.documentsToReview(in: ledgers, of: state, output: output)
    }

    private mutating func tallyResults(in ledgers: [LedgerFile], of state: StateFolder) throws {
        let current = try ledgers.compactMap { try $0.lastRun() }.max { $0.started < $1.started }?.settingsHash
        let query = """
            SELECT id, path, settings, pages, failed_pages, confidence_permille, finished,
                (SELECT count(*) FROM volumes WHERE document = documents.id) AS documents,
                (SELECT sum(volumes.pages) FROM volumes WHERE document = documents.id) AS document_pages
            FROM documents
            """
        try ledgers.forEachLatestRow(of: query, by: "id", time: "finished") { row in
            lastFinished = max(lastFinished, (row.integer("finished") ?? 0) / Host.nanosecondsInSecond)
            guard row.integer("failed_pages") == 0, try state.isCurrent(row.text("id") ?? "", in: nil, among: ledgers)
            else { return }
            done += 1
            pages += row.integer("pages") ?? 0
            documents += row.integer("documents") ?? 0
            documentPages += row.integer("document_pages") ?? 0
            if current != nil, row.text("settings") != current { outdated += 1 }
            let confidence = Double(row.integer("confidence_permille") ?? 0) / 1000
            guard confidence < Self.doubtful else { return }
            let reason = confidence == 0 ? "no text was found" : "mean confidence \(confidence.decimal(places: 2))"
            let key = row.path("path") ?? ""
            inDoubt.append(Item(path: "\(key.withoutMember.appending(key.member ?? ""))", reason: reason))
        }
    }

    private static func documentsToReview(in ledgers: [LedgerFile], of state: StateFolder, output: FilePath) throws
        -> [Item]
    {
        let query = """
            SELECT document, name, json_extract(summary, '$.review') AS reasons FROM volumes
            WHERE json_array_length(summary, '$.review') > 0
            """
        var reasons: [FilePath: [String]] = [:]
        for ledger in ledgers {
            try ledger.database.forEachRow(query) { row in
                guard try state.isCurrent(row.text("document") ?? "", in: ledger, among: ledgers) else { return }
                reasons[row.path("name") ?? ""] = try JSON.decode([String].self, from: (row.text("reasons") ?? "").utf8)
            }
        }
        return reasons.sorted { FilePath.inNaturalOrder($0.key, $1.key) }.map { name, reasons in
            Item(path: "\(output.appending(name))", reason: reasons.joined(separator: "; "))
        }
    }
}

extension StateFolder {
    package func givenUpHookCount() throws -> Int { try HookQueue.counts(in: self).givenUp }

    /// The outputs that the ledgers list, and that are not in the output folder.
    package func missingOutputs() throws -> [FilePath] {
        let root = path.parent
        return try reading { ledgers in
            var missing: Set<FilePath> = []
            for ledger in ledgers {
                // The ledger is not held while the disk is asked about each.
                for row in try ledger.database.run("SELECT document, name FROM outputs") {
                    guard let output = row.path("name").map(root.appending), try !output.isPresent(),
                        try isCurrent(row.text("document") ?? "", in: ledger, among: ledgers)
                    else { continue }
                    missing.insert(output)
                }
            }
            try missing.formUnion(TableFile(root: root).missingPaths())
            return missing.sorted(by: FilePath.inNaturalOrder)
        }
    }
}
