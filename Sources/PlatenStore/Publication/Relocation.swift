import PlatenInterop
import PlatenModel
import PlatenSystem

/// Lets a stored result and its outputs follow a file that has been renamed.
///
/// The new result is stored before the first output moves, and each step can be done twice, so that the next run
/// finishes what one that died has begun. No output is replaced or removed.
struct Relocation {
    let folder: OutputFolder

    private var results: ResultStore { folder.results }
    /// One relocation goes on at a time, so they can share their scratch files.
    private var scratch: FilePath { folder.workFolder.appending("relocation") }

    /// Gives the result `id` to an input. Nil if another run has taken it first.
    func move(_ id: String, to probed: ProbedInput) throws -> StoredResult? {
        try exclusively {
            guard let old = try results.result(id) else { return nil }
            let new = try renamed(old, for: probed.input)
            try results.store(new, .moving, pagesOf: old.id, draft: scratch)
            return try carryOut(new, for: probed.input)
        }
    }

    /// Finishes the move to this id that a run has left, if there is one.
    func resume(_ id: String, for input: Input) throws {
        guard try results.result(id, .moving) != nil else { return }
        _ = try exclusively { try results.result(id, .moving).map { try carryOut($0, for: input) } }
    }

    /// Notes where an output is that someone has moved, unless copies leave in doubt whose it is.
    func follow(output probed: ProbedInput, madeFrom source: String) throws {
        guard let name = probed.input.key.relative(to: folder.root) else { return }
        try exclusively {
            let ids = try results.ids(ofContent: source)
            guard ids.count == 1, var result = try results.result(ids[0]) else { return }
            guard let index = try result.outputs.firstIndex(where: { try isLost($0, foundAs: probed, named: name) })
            else { return }
            let former = result.outputs[index].name
            result.outputs[index].name = name
            if former.name == name.name { try followFolder(from: former.parent, to: name.parent, in: &result) }
            try results.store(result, .final, pagesOf: result.id, draft: scratch)
            try folder.ledger.record(result, entry: nil, completion: folder.ledger.completion(of: result.id))
        }
    }

    /// Takes a PDF that was replaced in place off the ledger, since another file has its name now.
    func noteOverwritten(_ id: String, by input: Input) throws {
        try exclusively {
            guard var result = try results.result(id), result.replacedInput, result.key == input.key else { return }
            result.isOverwritten = true
            try results.store(result, .final, pagesOf: id, draft: scratch)
            try folder.ledger.remove(result, withEntry: false)
            guard let left = try result.outputs.first(where: folder.isIntact) else { return }
            folder.warnings.add(
                "\(left.name.name) and its like are those of the earlier file with this name, and stay",
                about: input.shown)
        }
    }

    private func isLost(_ output: StoredResult.Output, foundAs probed: ProbedInput, named name: FilePath) throws
        -> Bool
    {
        try output.sha256 == probed.sha256 && (output.name == name || !path(of: output).isPresent())
    }

    private func followFolder(from old: FilePath, to new: FilePath, in result: inout StoredResult) throws {
        for (index, output) in result.outputs.enumerated() where output.name.parent == old {
            let name = new.appending(output.name.name)
            if try !path(of: output).isPresent(), try folder.root.appending(name).isPresent() {
                result.outputs[index].name = name
            }
        }
        for (index, filed) in result.documents.enumerated() where filed.stem.parent == old {
            result.documents[index].stem = new.appending(filed.stem.name)
        }
    }

    private func exclusively<Value>(_ work: () throws -> Value) throws -> Value {
        try FileLock(StateFolder(in: folder.root).path.appending("relocation.lock")).holding(0, work)
    }

    private func path(of output: StoredResult.Output) -> FilePath { folder.root.appending(output.name) }

    // MARK: Choosing the new names

    private func renamed(_ old: StoredResult, for input: Input) throws -> StoredResult {
        var new = old
        new.id = input.resultID(sha256: old.contentHash)
        new.key = input.key
        new.relative = input.relative
        new.memberStem = input.membership?.stem
        new.modified = input.stamp.modified
        new.replaces = old.id
        new.isOverwritten = false
        let endings = old.endings
        let outputsOfDocument = Dictionary(grouping: old.outputs.indices) { old.outputs[$0].document }
        var taken: Set<String> = []
        for (number, filed) in old.documents.enumerated() {
            new.documents[number].document.summary.source = input.source(sha256: old.source.sha256)
            let stem = input.stem.extended(by: filed.document.numbering)
            let wanted = folder.options.export.name.path(for: filed.document.summary, stem: stem)
            guard new.id != old.id, wanted != filed.wanted else { continue }
            new.documents[number].wanted = wanted
            // An output that someone has given a name of their own keeps it.
            let indices = (outputsOfDocument[number] ?? []).filter {
                old.outputs[$0].name == filed.stem.extended(by: endings[$0])
            }
            let outputs = indices.map { (output: old.outputs[$0], ending: endings[$0]) }
            guard let place = try place(for: outputs, of: filed, wanted: wanted, in: old, taken: &taken) else {
                continue
            }
            new.documents[number].stem = place.stem
            for (index, name) in zip(indices, place.names) { new.outputs[index].name = name }
        }
        for index in old.outputs.indices {
            let places = [old.outputs[index].name, new.outputs[index].name]
            guard try restate(output: index, at: places, from: old, to: new) else { continue }
            new.outputs[index].sha256 = try SHA256.of(file: scratch)
        }
        return new
    }

    /// The first stem under which all these outputs can be. Where there is none, they stay where they are.
    private func place(
        for outputs: [(output: StoredResult.Output, ending: String)], of filed: StoredResult.FiledDocument,
        wanted: FilePath,
        in result: StoredResult, taken: inout Set<String>
    ) throws -> (stem: FilePath, names: [FilePath])? {
        let candidates = StemCandidates(
            wanted: wanted, endings: outputs.map(\.ending), resultID: result.id, probe: NameProbe(in: scratch))
        // In place, the outputs have come along with their folder, edited or not.
        let isSameName = folder.options.isInPlace && wanted.name == filed.wanted.name
        let carried = isSameName ? wanted.parent.appending(filed.stem.name) : nil
        return try candidates.first(after: [carried].compactMap(\.self), siblings: result.documents.count) { stem in
            guard !taken.contains(stem.folded) else { return nil }
            let names = try outputs.map { try name(for: $0, at: stem.extended(by: $1), isCarried: stem == carried) }
            guard !names.contains(nil) else { return nil }
            taken.insert(stem.folded)
            return (stem, names.compactMap(\.self))
        }
    }

    /// Nil if another file has the target name. An output that someone has edited is not moved.
    private func name(for output: StoredResult.Output, at target: FilePath, isCarried: Bool) throws -> FilePath? {
        let isAtOldPlace = try path(of: output).isPresent()
        guard try folder.root.appending(target).isPresent() else {
            return try isAtOldPlace && !folder.isIntact(output) ? output.name : target
        }
        return try (isCarried && !isAtOldPlace) || folder.holds(output.sha256, at: target) ? target : nil
    }

    // MARK: Moving

    private func carryOut(_ planned: StoredResult, for input: Input) throws -> StoredResult {
        var new = planned
        let completion = try folder.ledger.completion(of: planned.replaces ?? planned.id)
        if let old = try planned.replaces.flatMap({ try results.result($0) }), old.outputs.count == new.outputs.count {
            for index in old.outputs.indices where try !move(output: index, from: old, to: planned) {
                new.outputs[index] = old.outputs[index]
            }
            if new.outputs != planned.outputs { try results.store(new, .moving, pagesOf: old.id, draft: scratch) }
            try tidyFolders(from: old, to: new)
            try folder.ledger.remove(old, withEntry: true)
            if old.id != new.id { try results.remove(old.id) }
        }
        try results.confirm(new.id, .moving)
        try folder.ledger.record(new, entry: LedgerEntry(new, stamp: input.stamp), completion: completion)
        return new
    }

    /// False if another file has taken the new name meanwhile.
    private func move(output index: Int, from old: StoredResult, to new: StoredResult) throws -> Bool {
        let target = path(of: new.outputs[index])
        if new.outputs[index].name != old.outputs[index].name, try folder.isIntact(old.outputs[index]),
            try !folder.holds(old.outputs[index].sha256, at: new.outputs[index].name)
        {
            do {
                try target.parent.makeFolder(durably: true)
                try carry(old.outputs[index], of: old, to: target)
            } catch let error as SystemError where error.isNameTaken {
                return false
            }
        }
        if try restate(output: index, at: [new.outputs[index].name], from: old, to: new) {
            try scratch.setModificationTime(nanoseconds: target.status().stamp.modified)
            try scratch.adoptPermissions(of: target)
            try scratch.move(to: target, replacing: true)
        }
        return true
    }

    /// Two documents whose outputs have the same name and bytes share one file, which must then stay for the other.
    private func carry(_ output: StoredResult.Output, of result: StoredResult, to target: FilePath) throws {
        if try folder.ledger.inputs(ofOutput: output.name).contains(where: { $0 != result.key }) {
            try path(of: output).duplicate(as: target, replacing: false)
        } else {
            try path(of: output).move(to: target, replacing: false)
        }
    }

    /// Writes an output anew into `scratch`, with the new path of its source. False if it names none, or is not intact.
    private func restate(output index: Int, at places: [FilePath], from old: StoredResult, to new: StoredResult) throws
        -> Bool
    {
        let output = old.outputs[index]
        func mention(in result: StoredResult) throws -> [UInt8] {
            let summary = result.documents[output.document].document.summary
            return Array((try folder.options.formatter.mention(of: summary, in: output.format) ?? "").utf8)
        }
        let before = try mention(in: old)
        let after = try mention(in: new)
        guard before != after, let name = try places.first(where: { try folder.holds(output.sha256, at: $0) }) else {
            return false
        }
        let lineFeed = UInt8(ascii: "\n")
        let lines = try folder.root.appending(name).read().split(separator: lineFeed, omittingEmptySubsequences: false)
        guard lines.contains(where: { $0.starts(with: before) }) else { return false }
        let restated = lines.map { $0.starts(with: before) ? after + $0.dropFirst(before.count) : Array($0) }
        try scratch.remove()
        try scratch.write(Array(restated.joined(separator: [lineFeed])))
        return true
    }

    /// Sees the new names to the disk. A folder that is empty now goes if the input's folder has gone too.
    private func tidyFolders(from old: StoredResult, to new: StoredResult) throws {
        for parent in Set(new.outputs.map { path(of: $0).parent }) where try parent.isPresent() { try parent.sync() }
        guard !folder.options.isInPlace, try !old.key.parent.isPresent() else { return }
        try folder.root.removeEmptyFolders(ofOutputs: old.outputs.map(\.name))
    }
}
