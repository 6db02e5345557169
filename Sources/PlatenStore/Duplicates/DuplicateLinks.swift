import PlatenInterop
import PlatenModel
import PlatenSystem

/// Keeps `duplicateOf` true when an original is renamed: in the stored result, the result file and the ledger.
///
/// The ledger is written last, so what a dead run left half done is done again.
struct DuplicateLinks {
    let root: FilePath
    let formatter: any SummaryFormatter

    private var state: StateFolder { StateFolder(in: root) }
    private var scratch: FilePath { state.path.appending("duplicate.new") }

    /// A duplicate whose original has been forgotten keeps the name, since that output has stayed.
    func mend() throws {
        let journal = RevisionJournal(root: root)
        try journal.recover()
        try journal.exclusively {
            let ledgers = try state.writableLedgers()
            for ledger in ledgers {
                for (resultID, duplicates) in try Dictionary(grouping: ledger.looseDuplicates(), by: \.resultID) {
                    let names = try names(ofOriginalsOf: duplicates, in: ledgers)
                    if !names.isEmpty { try restate(resultID, originals: names, in: ledger) }
                }
            }
        }
    }

    /// By the duplicates' numbers. An original that is in another shard's ledger may well have its name still.
    private func names(ofOriginalsOf duplicates: [LedgerFile.LooseDuplicate], in ledgers: [LedgerFile]) throws
        -> [Int: [String]]
    {
        var names: [Int: [String]] = [:]
        for duplicate in duplicates {
            let originals = try ledgers.flatMap { try $0.originals(withID: duplicate.originalID) }
            let present = try originals.filter { try state.results.has($0.resultID) }.map(\.name.description)
            if !present.isEmpty, !present.contains(duplicate.originalName) { names[duplicate.number] = present }
        }
        return names
    }

    /// - Parameter originals: For the numbers of some of the result's documents, the names that may stand there.
    private func restate(_ resultID: String, originals: [Int: [String]], in ledger: LedgerFile) throws {
        guard var result = try state.results.result(resultID), let completion = try ledger.completion(of: resultID)
        else { return }
        let old = result
        for (number, names) in originals where result.documents.indices.contains(number) {
            guard let name = result.documents[number].document.summary.duplicateOf, !names.contains(name) else {
                continue
            }
            result.documents[number].document.summary.followOriginal(to: names[0])
        }
        let indices = result.outputs.indices.filter {
            result.outputs[$0].format == .json && originals[result.outputs[$0].document] != nil
        }
        for index in indices {
            guard let bytes = try restated(result.outputs[index], of: result) else { continue }
            result.formerHashes = (result.formerHashes + [result.outputs[index].sha256]).uniqued
            result.outputs[index].sha256 = SHA256.of(bytes)
        }
        if result.documents.map(\.document.summary.duplicateOf) != old.documents.map(\.document.summary.duplicateOf) {
            try state.results.store(result, .final, pagesOf: resultID, draft: scratch)
        }
        for index in indices {
            try restated(result.outputs[index], of: result).map { try replace(result.outputs[index], with: $0) }
        }
        try ledger.database.transaction { try ledger.add(result, completion: completion) }
    }

    /// A result file with its first line written anew. Nil if that is right, or if the file is gone or edited.
    private func restated(_ output: StoredResult.Output, of result: StoredResult) throws -> [UInt8]? {
        guard let bytes = try root.appending(output.name).readIfPresent(),
            (result.formerHashes + [output.sha256]).contains(SHA256.of(bytes)),
            let header = try formatter.mention(of: result.documents[output.document].document.summary, in: .json),
            !bytes.starts(with: header.utf8), let pages = bytes.firstRange(of: Array(#","pages":["#.utf8))
        else { return nil }
        return Array(header.utf8) + bytes[pages.upperBound...]
    }

    private func replace(_ output: StoredResult.Output, with bytes: [UInt8]) throws {
        let target = root.appending(output.name)
        try scratch.remove()
        try scratch.write(bytes)
        try scratch.setModificationTime(nanoseconds: target.status().stamp.modified)
        try scratch.adoptPermissions(of: target)
        try scratch.move(to: target, replacing: true)
        try target.parent.sync()
    }
}
