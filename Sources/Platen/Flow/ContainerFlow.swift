import PlatenInterop
import PlatenModel
import PlatenStore
import PlatenSystem

/// How a ZIP archive, a mail or a PDF portfolio travels. Each member takes an `InputFlow` of its own, and the
/// container is finished, moved or deleted only after all of them.
struct ContainerFlow: Sendable {
    let processor: InputProcessor
    let finalizer: DocumentFinalizer
    let container: ProbedInput

    private var destination: any Destination { finalizer.destination }
    private var tracker: RunTracker { processor.tracker }

    func process() async throws -> InputProcessor.Outcome {
        let folder = destination.workFolder.appending("unpacked-" + SHA256.of(container.input.key.bytes).halfHash)
        return try await processor.contentLock.holding("\(folder)") {
            do {
                let outcome = try await process(unpack(into: folder))
                try await blocking { _ in try folder.remove() }
                return outcome
            } catch {
                try? await blocking { _ in try folder.remove() }
                throw error
            }
        }
    }

    private func process(_ contents: ContainerContents) async throws -> InputProcessor.Outcome {
        let (members, due) = try await blocking { _ in
            try container.checkUnchanged()
            let members = try container.members(of: contents, isInPlace: processor.storeOptions.isInPlace)
            try checkFitsOutput(members)
            return try (members, select(members))
        }
        let failures = MemberFailures()
        for var error in contents.failures {
            error.path = container.input.shown(member: error.path ?? "")
            tracker.fail(error)
            failures.add(error)
        }
        tracker.expect(due)
        let outcomes = try await due.concurrentMap(limit: processor.inputsAtOnce) { member in
            try await processor.process(member, to: destination, memberFailures: failures)
        }
        if let setback = outcomes.first(where: { $0 != .dealtWith }) { return setback }
        return try await blocking {
            try finalizer.finish(container, holding: contents, as: members, failures: failures.all, cancellation: $0)
        }
    }

    private func unpack(into folder: FilePath) async throws -> ContainerContents {
        finalizer.session.update(phase: .preparing, step: "unpacking")
        let job = UnpackJob(container: container.files[0].path, folder: folder, pipeline: processor.batch.pipeline)
        let contents = try await processor.pool.perform(job, isUrgent: true)
        guard !contents.members.isEmpty || !contents.failures.isEmpty else { throw PlatenError.holdsNoScans }
        return contents
    }

    private func checkFitsOutput(_ members: [Input]) throws {
        guard members.count > 1, destination is SingleOutput else { return }
        throw PlatenError(
            .usage, "\(container.input.shown) holds \(members.count) documents, and this output takes one",
            remedy: "give `-o` a folder, or set `export.merge`")
    }

    /// The members that need work. The others were finished by a run that was interrupted, or failed on another.
    private func select(_ members: [Input]) throws -> [Input] {
        let redo = processor.batch.redo
        if redo.contains(.outdated), let folder = destination as? OutputFolder {
            return try folder.outdated(among: members, of: container)
        }
        return try zip(members, destination.triage(members, redo: redo)).compactMap { member, triage in
            guard case .finished(let isOutdated) = triage else { return member }
            tracker.countSkipped(isOutdated: isOutdated)
            return nil
        }
    }
}
