import PlatenModel
import PlatenStore
import PlatenSystem

/// Goes through a tree of folders in natural order, a piece at a time, so that work can start before the end.
struct FolderWalk: Sendable {
    struct Step: Sendable {
        var inputs: [Input] = []
        /// Folders and files that cannot be looked at. The walk goes on without them.
        var problems: [PlatenError] = []
        var passedOver: [PassedOverFiles.File] = []
    }

    private let finder: InputFinder
    private let isRecursive: Bool
    private var pending: [InputFinder.Folder]
    private var visited: Set<FileStatus.Identity> = []
    private var current: InputFinder.Folder
    private var names: ArraySlice<FilePath> = []
    /// All the names in the current folder, in natural order.
    private var listing: [FilePath] = []
    /// Those of its scans, without their extensions. Nil until they are needed.
    private var scanStems: Set<FilePath>?

    /// Work starts after this many names, and the ledger is asked about them in one transaction.
    private static let namesInStep = 512

    init(_ folder: InputFinder.Folder, finder: InputFinder, isRecursive: Bool = true) {
        self.finder = finder
        self.isRecursive = isRecursive
        pending = [folder]
        current = folder
    }

    /// Nil at the end. Throws if the given folder itself cannot be read.
    ///
    /// - Parameter entering: Called for each folder before it is listed.
    mutating func next(entering: (InputFinder.Folder) -> Void = { _ in }) throws -> Step? {
        var step = Step()
        if names.isEmpty {
            guard let folder = pending.popLast() else { return nil }
            entering(folder)
            current = folder
            listing =
                try attempt(folder.shown, &step, isRoot: folder.relative.isEmpty) { try folder.path.names() }?
                .sorted(by: FilePath.inNaturalOrder) ?? []
            names = listing[...]
            scanStems = nil
        }
        let batch = names.prefix(finder.merges ? names.count : Self.namesInStep)
        names = names.dropFirst(batch.count)
        var files = [FoundFile]()
        var folders = [InputFinder.Folder]()
        for name in batch {
            switch try attempt(current.shown.appending(name), &step, { try finder.entry(named: name, in: current) }) {
            case .file(let file)??: files.append(file)
            case .folder(let folder, let identity)?? where isRecursive && visited.insert(identity).inserted:
                folders.append(folder)
            case .passedOver(let reason)?? where !isSideFile(name):
                step.passedOver.append(PassedOverFiles.File(path: current.path.appending(name), reason: reason))
            default: continue
            }
        }
        pending += folders.reversed()
        // Without one of its files, the rest of a merged folder would pass for the whole input.
        if !finder.merges || step.problems.isEmpty { step.inputs = finder.inputs(for: files) }
        return step
    }

    /// Scanners and archives keep text and metadata beside a scan, under its name. Nobody takes those for documents.
    private mutating func isSideFile(_ name: FilePath) -> Bool {
        let stems = scanStems ?? Set(listing.filter(\.hasScanSuffix).map(\.withoutSuffix))
        scanStems = stems
        return !name.hasScanSuffix && stems.contains(name.withoutSuffix)
    }

    private func attempt<Value>(_ shown: FilePath, _ step: inout Step, isRoot: Bool = false, _ work: () throws -> Value)
        throws -> Value?
    {
        do {
            return try work()
        } catch let error as PlatenError {
            step.problems.append(error)
            return nil
        } catch let error as SystemError where !isRoot {
            if !error.isAbsence {
                step.problems.append(
                    error.isAboutTheFile
                        ? PlatenError(.input, path: shown, error.description, remedy: "check its permissions")
                        : PlatenError(.environment, path: shown, error.description, remedy: error.platenError.remedy))
            }
            return nil
        }
    }
}
