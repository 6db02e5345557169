import PlatenModel
import PlatenStore
import PlatenSystem

/// One run of a batch: lists the inputs, and keeps enough inputs in work to fill the pool.
final class BatchRun: Sendable {
    /// Inputs that share a destination.
    private struct Source: Sendable {
        let destination: any Destination
        var inputs: [Input] = []
        var folder: InputFinder.Folder?
    }

    private let batch: Batch
    private let finder: InputFinder
    private let tracker: RunTracker
    private let processor: InputProcessor
    private let sources: [Source]
    private let standardInput: TemporaryFolder?

    /// How far the listing may run ahead of the work. It must end before the batch has a fraction.
    private static let lookahead = 20_000
    /// A file that is moved or deleted afterwards had better be whole.
    private static let settleBeforeDisposal = Duration.seconds(30)
    /// A file that keeps changing is left to the next run.
    private static let attemptsOnChangingFile = 3

    /// Waits on disks.
    init(_ batch: Batch, progress: ProgressCenter, report: @escaping @Sendable (Event) -> Void) throws {
        try batch.check()
        self.batch = batch
        finder = try batch.makeFinder()
        TemporaryFolder.sweep()
        let paths = batch.inputs.uniqued.filter { $0 != Batch.standardInput }
        let isFolder = try Dictionary(uniqueKeysWithValues: paths.map { try ($0, $0.status().isFolder) })
        var named = try finder.inputs(named: paths.filter { isFolder[$0] == false })
        let folders = try paths.filter { isFolder[$0] == true }.map(InputFinder.Folder.init)
        standardInput = batch.inputs.contains(Batch.standardInput) ? try TemporaryFolder() : nil
        if let standardInput {
            named.append(try Input(savingStandardInputIn: standardInput.path, limits: batch.pipeline.limits))
        }
        sources = try Self.sources(named: named, folders: folders, batch: batch, finder: finder)
        tracker = RunTracker(progress, report: report)
        processor = try InputProcessor(batch, tracker: tracker)
    }

    private static func sources(named: [Input], folders: [InputFinder.Folder], batch: Batch, finder: InputFinder)
        throws -> [Source]
    {
        switch batch.output {
        case .folder(let path):
            let destination = try OutputFolder(path, options: batch.storeOptions)
            return [Source(destination: destination, inputs: named)]
                + folders.map { Source(destination: destination, folder: $0) }
        case .inPlace:
            var opened: [FilePath: OutputFolder] = [:]
            func destination(_ folder: FilePath) throws -> OutputFolder {
                let root = try folder.resolved()
                let destination = try opened[root] ?? OutputFolder(folder, options: batch.storeOptions)
                opened[root] = destination
                return destination
            }
            return try named.map { Source(destination: try destination($0.shown.folder), inputs: [$0]) }
                + folders.map { Source(destination: try destination($0.root), folder: $0) }
        case .file, .standardOutput:
            var inputs = named
            for folder in folders {
                var walk = FolderWalk(folder, finder: finder)
                while inputs.count <= 1, let step = try walk.next() {
                    if let problem = step.problems.first { throw problem }
                    inputs += step.inputs
                }
            }
            guard inputs.count == 1 else { throw Batch.notOneDocument }
            let file = if case .file(let path) = batch.output { path } else { FilePath?.none }
            return [Source(destination: try SingleOutput(file, options: batch.storeOptions), inputs: inputs)]
        }
    }

    func run() async throws -> Summary {
        let folders = sources.compactMap { $0.destination as? OutputFolder }.filter { _ in !batch.isDryRun }
        let distinct = Dictionary(folders.map { ($0.root, $0) }) { first, _ in first }.values.map(\.self)
        defer {
            processor.pool.shutDown()
            standardInput?.remove()
            for folder in distinct { folder.release() }
            for source in sources { (source.destination as? SingleOutput)?.scratch.remove() }
        }
        do {
            for folder in distinct {
                try await processor.call(blocking { _ in try folder.hooks.pending() }, of: folder)
            }
            try await processAll()
            try await blocking { _ in
                for folder in distinct {
                    try folder.updateTable()
                    try folder.clearSpools()
                }
            }
        } catch {
            if error is CancellationError {
                tracker.session.cancel()
            } else {
                tracker.session.fail(PlatenError.wrapping(error).cause)
            }
            throw error
        }
        tracker.conclude()
        return tracker.summary
    }

    private func processAll() async throws {
        let (queue, feed) = AsyncStream<(Input, any Destination)>.makeStream()
        let room = AsyncSemaphore(permits: Self.lookahead)
        try await withThrowingDiscardingTaskGroup { group in
            group.addTask { [self] in
                defer { feed.finish() }
                for source in sources {
                    try await list(source) { input in
                        try await room.wait()
                        feed.yield((input, source.destination))
                    }
                }
                tracker.endListing()
            }
            for _ in 0..<processor.inputsAtOnce {
                group.addTask { [self] in
                    for await (input, destination) in queue {
                        room.signal()
                        try await process(input, to: destination)
                    }
                }
            }
        }
        try Task.checkCancellation()
    }

    private func list(_ source: Source, take: (Input) async throws -> Void) async throws {
        for input in try await blocking({ [self] _ in try select(source.inputs, for: source.destination) }) {
            try await take(input)
        }
        guard let folder = source.folder else { return }
        var walk: FolderWalk? = FolderWalk(folder, finder: finder)
        while let current = walk {
            let (inputs, rest) = try await blocking { [self] cancellation -> ([Input], FolderWalk?) in
                var walk = current
                while let step = try walk.next() {
                    try cancellation.check()
                    for problem in step.problems { tracker.fail(problem) }
                    if case let inputs = try select(step.inputs, for: source.destination), !inputs.isEmpty {
                        return (inputs, walk)
                    }
                }
                return ([], nil)
            }
            walk = rest
            for input in inputs { try await take(input) }
        }
    }

    /// The inputs that need work now. The others are counted.
    private func select(_ inputs: [Input], for destination: any Destination) throws -> [Input] {
        var selected: [Input] = []
        for (input, triage) in zip(
            inputs, inputs.isEmpty ? [] : try destination.triage(inputs, redo: batch.redo))
        {
            switch triage {
            case .passOver:
                continue
            case .finished(let isOutdated):
                tracker.count {
                    $0.skipped = $0.skipped + 1
                    $0.outdated = $0.outdated + (isOutdated ? 1 : 0)
                }
            case .work, .waiting:
                let firstSeen = if case .waiting(let since) = triage { since } else { Int?.none }
                if let reason = reasonToWait(for: input, firstSeen: firstSeen) {
                    try leave(input, reason: reason, isNoted: firstSeen != nil, in: destination)
                } else {
                    selected.append(input)
                }
            }
        }
        guard batch.isDryRun else {
            tracker.expect(selected)
            return selected
        }
        tracker.count { $0.planned += selected.count }
        for input in selected { tracker.report(.planned(input.shown)) }
        return []
    }

    private func reasonToWait(for input: Input, firstSeen: Int?) -> String? {
        guard hasRested(input, firstSeen: firstSeen) else { return "it has only just changed" }
        // A program that names a file may well hold it open itself, and means it as it is.
        let isAtRisk = batch.pipeline.disposesOfOriginals || batch.output.isInPlace
        guard !input.isStream, isAtRisk || !input.wasNamed else { return nil }
        // An error of the disk is for the reading to report.
        return (try? input.isOpenForWriting()) == true ? Input.openForWriting : nil
    }

    /// A time in the future says nothing, and then the file's age is counted from when it arrived or was first seen.
    private func hasRested(_ input: Input, firstSeen: Int?) -> Bool {
        let settle = batch.settle ?? (batch.pipeline.disposesOfOriginals ? Self.settleBeforeDisposal : .zero)
        let now = Host.nanosecondsSince1970
        let since = min(input.stamp.modified <= now ? input.stamp.modified : input.changed, firstSeen ?? now)
        return input.isStream || (Double(now) - Double(since)) / 1e9 >= settle.seconds
    }

    private func leave(_ input: Input, reason: String, isNoted: Bool, in destination: any Destination) throws {
        if !isNoted { try destination.note(.waiting, reason: reason, place: nil, for: input) }
        tracker.count { $0.waiting += 1 }
        tracker.report(.waiting(input.shown, reason: reason))
    }

    private func process(_ input: Input, to destination: any Destination) async throws {
        var input = input
        for attempt in 1...Self.attemptsOnChangingFile {
            guard case .changed = try await processor.process(input, to: destination) else { return }
            let next = try await blocking { [self, input] _ -> Input? in
                // A file may go away, but if its whole folder has, a disk has.
                for folder in sources.compactMap(\.folder) where input.key.relative(to: folder.path) != nil {
                    _ = try folder.path.status()
                }
                guard let fresh = try input.refreshed() else {
                    if !input.isMerged, try input.key.isPresent() {
                        tracker.report(.warning(input.shown, "this link stays, as the file that it led to has gone"))
                    }
                    return nil
                }
                let reason = reasonToWait(for: fresh, firstSeen: nil)
                if attempt < Self.attemptsOnChangingFile, reason == nil { return fresh }
                try leave(fresh, reason: reason ?? "it is still changing", isNoted: false, in: destination)
                return nil
            }
            guard let next else { return }
            input = next
            tracker.expect([input])
        }
    }
}
