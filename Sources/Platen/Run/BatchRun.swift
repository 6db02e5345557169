import PlatenCore
import PlatenSystem

/// One run of a batch: lists the inputs, and keeps enough documents in work to fill the pool.
final class BatchRun: Sendable {
    /// Inputs that share a destination.
    private struct Source: Sendable {
        let destination: any Destination
        var requests: [Input] = []
        var folder: InputFinder.Folder?
    }

    private let batch: Batch
    private let finder: InputFinder
    private let tracker: RunTracker
    private let runner: InputFlow
    private let sources: [Source]
    private let standardInput: TemporaryFolder?

    /// How far the listing may run ahead of the work. It must end before the batch has a fraction.
    private static let lookahead = 20_000
    /// A file that is moved or deleted afterwards had better be whole.
    private static let settleBeforeDisposal = Duration.seconds(30)
    private static let attemptsOnChangingFile = 3

    /// Waits on disks.
    init(_ batch: Batch, progress: ProgressCenter, report: @escaping @Sendable (Event) -> Void) throws {
        try batch.check()
        self.batch = batch
        finder = try batch.makeFinder()
        TemporaryFolder.sweep()
        let paths = batch.inputs.uniqued.filter { $0 != Batch.standardInput }
        let isFolder = try Dictionary(uniqueKeysWithValues: paths.map { try ($0, $0.status().isFolder) })
        var named = try finder.requests(named: paths.filter { isFolder[$0] == false })
        let folders = try paths.filter { isFolder[$0] == true }.map(InputFinder.Folder.init)
        standardInput = batch.inputs.contains(Batch.standardInput) ? try TemporaryFolder() : nil
        if let standardInput {
            named.append(try Input(savingStandardInputIn: standardInput.path, limits: batch.pipeline.limits))
        }
        sources = try Self.sources(named: named, folders: folders, batch: batch, finder: finder)
        tracker = RunTracker(progress, report: report)
        runner = try InputFlow(batch, tracker: tracker)
    }

    private static func sources(named: [Input], folders: [InputFinder.Folder], batch: Batch, finder: InputFinder)
        throws -> [Source]
    {
        switch batch.output {
        case .folder(let path):
            let destination = try OutputFolder(path, batch: batch)
            return [Source(destination: destination, requests: named)]
                + folders.map { Source(destination: destination, folder: $0) }
        case .inPlace:
            var opened: [FilePath: OutputFolder] = [:]
            func destination(_ folder: FilePath) throws -> OutputFolder {
                let root = try folder.resolved()
                let destination = try opened[root] ?? OutputFolder(folder, batch: batch)
                opened[root] = destination
                return destination
            }
            return try named.map { Source(destination: try destination($0.shown.folder), requests: [$0]) }
                + folders.map { Source(destination: try destination($0.root), folder: $0) }
        case .file, .standardOutput:
            var requests = named
            for folder in folders {
                var walk = FolderWalk(folder, finder: finder)
                while requests.count <= 1, let step = try walk.next() {
                    if let problem = step.problems.first { throw problem }
                    requests += step.requests
                }
            }
            guard requests.count == 1 else { throw Batch.notOneDocument }
            let file = if case .file(let path) = batch.output { path } else { FilePath?.none }
            return [Source(destination: try SingleOutput(file, batch: batch), requests: requests)]
        }
    }

    func run() async throws -> Summary {
        let folders = sources.compactMap { $0.destination as? OutputFolder }.filter { _ in !batch.isDryRun }
        let distinct = Dictionary(folders.map { ($0.root, $0) }) { first, _ in first }.values.map(\.self)
        defer {
            runner.pool.dismiss()
            standardInput?.remove()
            for folder in distinct { folder.release() }
            for source in sources { (source.destination as? SingleOutput)?.scratch.remove() }
        }
        do {
            for folder in distinct { try await runner.call(blocking { _ in try folder.hooks.pending() }, of: folder) }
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
                    try await list(source) { request in
                        try await room.enter()
                        feed.yield((request, source.destination))
                    }
                }
                tracker.endListing()
            }
            for _ in 0..<runner.documentsAtOnce {
                group.addTask { [self] in
                    for await (request, destination) in queue {
                        room.leave()
                        try await process(request, to: destination)
                    }
                }
            }
        }
        try Task.checkCancellation()
    }

    private func list(_ source: Source, take: (Input) async throws -> Void) async throws {
        for request in try await blocking({ [self] _ in try select(source.requests, for: source.destination) }) {
            try await take(request)
        }
        guard let folder = source.folder else { return }
        var walk: FolderWalk? = FolderWalk(folder, finder: finder)
        while let current = walk {
            let (requests, rest) = try await blocking { [self] cancellation -> ([Input], FolderWalk?) in
                var walk = current
                while let step = try walk.next() {
                    try cancellation.check()
                    for problem in step.problems { tracker.fail(problem) }
                    if case let requests = try select(step.requests, for: source.destination), !requests.isEmpty {
                        return (requests, walk)
                    }
                }
                return ([], nil)
            }
            walk = rest
            for request in requests { try await take(request) }
        }
    }

    /// The requests that need work now. The others are counted.
    private func select(_ requests: [Input], for destination: any Destination) throws -> [Input] {
        var selected: [Input] = []
        for (request, triage) in zip(
            requests, requests.isEmpty ? [] : try destination.triage(requests, redo: batch.redo))
        {
            switch triage {
            case .passOver:
                continue
            case .finished(let isOutdated):
                tracker.count { ($0.skipped, $0.outdated) = ($0.skipped + 1, $0.outdated + (isOutdated ? 1 : 0)) }
            case .work, .waiting:
                let firstSeen = if case .waiting(let since) = triage { since } else { Int?.none }
                if let reason = reasonToWait(for: request, firstSeen: firstSeen) {
                    try leave(request, reason: reason, isNoted: firstSeen != nil, in: destination)
                } else {
                    selected.append(request)
                }
            }
        }
        guard batch.isDryRun else {
            tracker.expect(selected)
            return selected
        }
        tracker.count { $0.planned += selected.count }
        for request in selected { tracker.report(.planned(request.shown)) }
        return []
    }

    private func reasonToWait(for request: Input, firstSeen: Int?) -> String? {
        guard hasRested(request, firstSeen: firstSeen) else { return "it has only just changed" }
        // A program that names a file may well hold it open itself, and means it as it is.
        let isAtRisk = batch.pipeline.disposesOfOriginals || batch.output.isInPlace
        guard !request.isStream, isAtRisk || !request.wasNamed else { return nil }
        // An error of the disk is for the reading to report.
        return (try? request.isOpenForWriting()) == true ? Input.openForWriting : nil
    }

    /// A time in the future says nothing, and then the file's age is counted from when it arrived or was first seen.
    private func hasRested(_ request: Input, firstSeen: Int?) -> Bool {
        let settle = batch.settle ?? (batch.pipeline.disposesOfOriginals ? Self.settleBeforeDisposal : .zero)
        let now = Host.nanosecondsSince1970
        let since = min(request.stamp.modified <= now ? request.stamp.modified : request.changed, firstSeen ?? now)
        return request.isStream || (Double(now) - Double(since)) / 1e9 >= settle.seconds
    }

    private func leave(_ request: Input, reason: String, isNoted: Bool, in destination: any Destination) throws {
        if !isNoted { try destination.note(.waiting, reason: reason, place: nil, for: request) }
        tracker.count { $0.waiting += 1 }
        tracker.report(.waiting(request.shown, reason: reason))
    }

    private func process(_ request: Input, to destination: any Destination) async throws {
        var request = request
        for attempt in 1...Self.attemptsOnChangingFile {
            guard case .changed = try await runner.process(request, to: destination) else { return }
            let next = try await blocking { [self, request] _ -> Input? in
                // A file may go away, but if its whole folder has, a disk has.
                for folder in sources.compactMap(\.folder) where request.key.relative(to: folder.path) != nil {
                    _ = try folder.path.status()
                }
                guard let fresh = try request.refreshed() else {
                    if !request.isMerged, try request.key.isPresent() {
                        tracker.report(.warning(request.shown, "this link stays, as the file that it led to has gone"))
                    }
                    return nil
                }
                let reason = reasonToWait(for: fresh, firstSeen: nil)
                if attempt < Self.attemptsOnChangingFile, reason == nil { return fresh }
                try leave(fresh, reason: reason ?? "it is still changing", isNoted: false, in: destination)
                return nil
            }
            guard let next else { return }
            request = next
            tracker.expect([request])
        }
    }
}
