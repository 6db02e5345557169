package import PlatenIngest
package import PlatenModel
import PlatenStore
import PlatenSystem

extension Batch {
    /// Pulls sheets from a scanner, reads each as it arrives, and makes documents of them all.
    package func scan(_ options: ScannerOptions, progress: ProgressCenter, report: @escaping @Sendable (Event) -> Void)
        async throws -> Summary
    {
        try await translatingErrors {
            try await blocking {
                try ScanRun(self, options: options, tracker: RunTracker(progress, report: report), cancellation: $0)
            }.run()
        }
    }
}

package func listScanners() async throws -> [(name: String, description: String)] {
    try await blocking(Scanner.devices)
}

/// One stack from a scanner. Its pages wait in the output folder's state until its outputs are in place, so that a
/// run that is cut short loses none: the next `platen scan` finishes them.
private struct ScanRun: Sendable {
    private let scanner: Scanner
    private let folder: OutputFolder
    private let processor: InputProcessor
    private let stacks: FilePath

    init(_ given: Batch, options: ScannerOptions, tracker: RunTracker, cancellation: Cancellation) throws {
        guard case .folder(let output) = given.output else {
            throw PlatenError(.usage, "a scan needs a folder for its outputs", remedy: "give `-o` one")
        }
        var batch = given
        if batch.pipeline.originals.done == .keep { batch.pipeline.originals.done = .delete }
        guard batch.pipeline.originals.done != .delete || batch.pipeline.keepsAllPages else {
            throw PlatenError(
                .usage, "no output would hold all the scanned pages",
                remedy: "write them as pdf or tiff, or give `originals.done` a folder")
        }
        try batch.pipeline.checkEnvironment()
        scanner = try Scanner(options, cancellation: cancellation)
        folder = try OutputFolder(output, options: batch.storeOptions)
        processor = try InputProcessor(batch, tracker: tracker)
        stacks = StateFolder(in: folder.root).scans(batch.shard)
        try stacks.makeFolder(durably: true)
    }

    func run() async throws -> Summary {
        defer { processor.pool.shutDown() }
        for name in try await blocking({ _ in try stacks.names() }) {
            try await finish(stacks.appending(name), readAhead: nil)
        }
        let now = Timestamp.now
        let timeOfDay = now.iso8601.drop { $0 != "T" }.filter(\.isNumber)
        let stack = stacks.appending("scan-\(now.day)-\(timeOfDay)")
        let spool = Spool(folder: folder.workFolder.appending(stack.name))
        let trouble = try await pull(into: stack, spool: spool)
        let pages = try await finish(stack, readAhead: spool)
        try await blocking { _ in
            try folder.updateTable().map(processor.tracker.report)
            try folder.clearSpools()
        }
        if pages == 0 {
            let cause = trouble ?? "the scanner gave no page"
            processor.tracker.fail(
                PlatenError(.input, "nothing was scanned: \(cause)", remedy: "check the paper, and scan again"))
        } else if let trouble {
            let remedy =
                "the \(pages.counting("page")) before that \(pages == 1 ? "is" : "are") kept, so scan only the rest"
            processor.tracker.fail(PlatenError(.input, "the scanner stopped: \(trouble)", remedy: remedy))
        }
        processor.tracker.conclude()
        return processor.tracker.summary
    }

    /// Returns what stopped the scanner early.
    private func pull(into stack: FilePath, spool: Spool) async throws -> String? {
        let (arrivals, feed) = AsyncStream<Int>.makeStream()
        async let trouble = blocking { cancellation in
            defer { feed.finish() }
            for path in [stack, spool.folder] { try path.makeFolder(durably: true) }
            var count = 0
            return try scanner.scan(into: stack, cancellation: cancellation) {
                while case let page = Self.page(count + 1, in: stack), try page.statusIfPresent() != nil {
                    try page.sync()
                    count += 1
                    feed.yield(count)
                }
            }
        }
        await withDiscardingTaskGroup { group in
            for await number in arrivals {
                processor.tracker.session.update(phase: .scanning, step: "\(number.counting("page")) scanned")
                let job = PageJob(
                    path: Self.page(number, in: stack), index: 0, number: number, isPDF: false, spool: spool,
                    pipeline: processor.batch.pipeline)
                // A page that fails now is tried again, and reported, with its stack.
                group.addTask { _ = try? await processor.pool.perform(job, isUrgent: false) }
            }
        }
        return try await trouble
    }

    /// As `Scanner` names them.
    private static func page(_ number: Int, in stack: FilePath) -> FilePath {
        stack.appending(number.padded(to: 5) + ".tiff")
    }

    /// Makes documents of a stack, and returns the number of its pages.
    @discardableResult
    private func finish(_ stack: FilePath, readAhead: Spool?) async throws -> Int {
        let files = try await blocking { _ in
            try stack.names().filter { $0.suffix == "tiff" }.map { name in
                let path = stack.appending(name)
                let relative = stack.name.appending(name)
                return try FoundFile(shown: relative, path: path, relative: relative, status: path.status())
            }
        }
        if let input = Input(merging: files) {
            processor.tracker.expect([input])
            processor.tracker.endListing()
            _ = try await processor.process(input, to: folder, readAhead: readAhead)
        }
        try await blocking { _ in try putAway(stack) }
        return files.count
    }

    /// Removes a stack's folder if no page is left in it, and else moves it to where a person will see it.
    private func putAway(_ stack: FilePath) throws {
        guard try stack.statusIfPresent() != nil else { return }
        let names = try stack.names()
        // `scanimage` leaves such a file if it is killed, or cannot close or rename a page.
        let unfinished = names.filter { $0.suffix == "part" }
        guard !unfinished.isEmpty || names.contains(where: { $0.suffix == "tiff" }) else { return try stack.remove() }
        let kept = folder.root.appending(stack.name.extended(by: "-pages"))
        try stack.rename(to: kept, replacing: false)
        for name in unfinished {
            processor.tracker.fail(
                PlatenError(
                    .input, path: kept.appending(name), "the scan of this page was not finished",
                    remedy: "scan its sheet again"))
        }
    }
}
