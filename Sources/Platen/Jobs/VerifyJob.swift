import PlatenIngest
import PlatenInterop
import PlatenModel
import PlatenStore
import PlatenSystem

/// The last check before an original is moved, deleted or replaced.
///
/// It opens the original and its outputs anew, as the disk has them, and counts their pages against each other.
struct VerifyJob: Job {
    let originals: [ProbedFile]
    let manifest: Manifest
    /// Whether the originals will be lost, so that the outputs must hold each page.
    let isFinal: Bool
    let pipeline: Pipeline

    var resourceLimits: ResourceLimits { ResourceLimits(handling: manifest.sourcePages.count, limits: pipeline.limits) }
    var envelope: JobEnvelope { .verify(self) }

    /// Returns what is wrong, in no particular order.
    func perform(in context: WorkerContext) throws -> [String] {
        context.closeInput()
        let outputFaults = try manifest.documents.flatMap(faults(ofOutputsOf:))
        let missing = manifest.missingPages.map { "page \($0) is in no output" }
        return try originals.compactMap(fault(ofOriginal:)) + missing + outputFaults
    }

    private func fault(ofOriginal original: ProbedFile) throws -> String? {
        let count = try openInput(original.path, settings: pipeline.ingest, limits: pipeline.limits).pageCount
        let taken = manifest.inputFiles.first { $0.sha256 == original.sha256 }?.indices ?? []
        let isCovered = count == original.pageCount && (!isFinal || taken == Array(0..<count))
        return isCovered ? nil : "it has \(count.counting("page")), and \(taken.count) were read"
    }

    private func faults(ofOutputsOf document: Manifest.Document) throws -> [String] {
        var faults: [String] = []
        for file in document.files where try SHA256.of(file: file.path, isFresh: true) != file.sha256 {
            faults.append("the disk gives back other bytes than were written to the \(file.format.rawValue) file")
        }
        let holders = Dictionary(grouping: document.files.filter(\.format.holdsPages), by: \.format)
        if isFinal, holders.isEmpty { faults.append("no output holds its pages") }
        for (format, files) in holders where !files.allSatisfy(isCopyOfOriginal) {
            let count = try files.reduce(0) { try $0 + pageCount(ofOutput: $1.path) }
            guard count != document.slots.count else { continue }
            faults.append("the \(format.rawValue) output has \(count) of its \(document.slots.count.counting("page"))")
        }
        return faults
    }

    private func isCopyOfOriginal(_ file: Manifest.File) -> Bool { originals.contains { $0.sha256 == file.sha256 } }

    /// 0 for a file that is not whole.
    private func pageCount(ofOutput path: FilePath) throws -> Int {
        do {
            let file = try openInput(path, settings: pipeline.ingest, limits: pipeline.limits.forOutputs)
            _ = try file.probe()
            return file.pageCount
        } catch let error as PlatenError where error.kind == .input {
            return 0
        }
    }
}
