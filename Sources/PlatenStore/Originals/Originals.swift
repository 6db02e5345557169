import PlatenInterop
package import PlatenModel
import PlatenSystem

extension StoreOptions {
    /// Moves or deletes an input. The caller has made sure that it is still the file that was read.
    ///
    /// - Returns: Where the file is now, if it was moved.
    @discardableResult
    package func apply(_ disposal: Disposal, to original: FoundFile) throws -> FilePath? {
        guard let folder = disposal.folder else {
            if disposal == .delete { try original.path.remove() }
            return nil
        }
        try mounts.check(folder.resolved())
        return try OriginalMove(original: original, folder: folder, givenInputs: inputs).carryOut()
    }
}

/// Takes an original to the same place below another folder, and overwrites nothing there.
private struct OriginalMove {
    let original: FoundFile
    let folder: FilePath
    let givenInputs: [FilePath]

    /// A name for scratch that no other input uses, and that a second attempt finds again.
    private var scratchName: String { ".platen-" + SHA256.of(original.path.bytes).shortHash }

    func carryOut() throws -> FilePath {
        try folder.makeFolder(durably: true)
        let probe = NameProbe(in: folder.appending(scratchName))
        let stem = original.relative.withoutSuffix
        let suffix = String(decoding: original.relative.bytes.dropFirst(stem.bytes.count), as: UTF8.self)
        var number = 1
        while true {
            let ending = "-\(number)\(suffix)"
            let name =
                try number == 1
                ? probe.acceptable(original.relative) : probe.acceptable(stem, ending: ending).extended(by: ending)
            let target = folder.appending(name)
            try target.parent.makeFolder(durably: true)
            if try move(to: target) { return target }
            number += 1
        }
    }

    /// False if another file has the name.
    private func move(to target: FilePath) throws -> Bool {
        if try target.isPresent() {
            guard try isLeftByEarlierAttempt(target) else { return false }
            try original.path.remove()
            return true
        }
        do {
            if try original.path.status(followingLinks: false).isLink {
                try moveLink(to: target)
            } else {
                try original.path.move(to: target, replacing: false)
            }
            return true
        } catch let error as SystemError where error.isNameTaken {
            return false
        }
    }

    /// The new link is absolute. It becomes a copy where its file is about to be moved too, or the disk has no links.
    private func moveLink(to target: FilePath) throws {
        let file = try original.path.resolved()
        let isInputToo = try givenInputs.contains {
            try file.relative(to: $0.resolved()) != nil && $0.name != original.path.name
        }
        if try isInputToo || !target.makeLink(to: file) { try file.duplicate(as: target, replacing: false) }
        try target.folder.sync()
        try original.path.remove()
    }

    /// A move to another disk that was cut short has left its copy there already.
    private func isLeftByEarlierAttempt(_ target: FilePath) throws -> Bool {
        guard let existing = try target.statusIfPresent(), existing.isFile, existing.size == original.status.size,
            existing.stamp.hasModificationTime(of: original.status.stamp.modified), try !leadsToInput(target),
            try SHA256.of(file: target, isFresh: true) == SHA256.of(file: original.path)
        else { return false }
        guard try !isInputsFolder(target.parent) else {
            throw PlatenError(
                .environment, path: original.path,
                "the original stays, because \(target.parent) is the folder that it is in",
                remedy: "name another folder in `originals`")
        }
        return true
    }

    private func leadsToInput(_ target: FilePath) throws -> Bool {
        try target.status(followingLinks: false).isLink && target.resolved() == original.path
    }

    /// Two mounts of one share have nothing in common to go by, so a mark is left in one and looked for in the other.
    private func isInputsFolder(_ other: FilePath) throws -> Bool {
        let name = "\(scratchName).mark"
        try other.appending(name).write([])
        let isSame = Result { try original.path.parent.appending(name).isPresent() }
        try other.appending(name).remove()
        return try isSame.get()
    }
}
