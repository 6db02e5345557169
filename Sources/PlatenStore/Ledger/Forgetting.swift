import PlatenInterop
package import PlatenModel
import PlatenSystem

/// Drops documents from an output folder's ledgers, stored results and table. Their outputs stay.
///
/// - Parameter paths: Inputs, outputs, or folders of either.
/// - Returns: The inputs that were forgotten.
package func forget(_ paths: [FilePath], in output: FilePath, formatter: any SummaryFormatter) throws -> [FilePath] {
    let state = try StateFolder(existingIn: output)
    let root = try output.resolved()
    var ids = Set<String>()
    var keys = Set<FilePath>()
    var unmatched = Set(paths)
    let targets = try paths.map {
        (given: $0, absolute: try [$0.resolved(), $0.folder.resolved().appending($0.name), root.appending($0)])
    }
    func isMeant(_ candidates: [FilePath]) -> Bool {
        let matches = targets.filter { target in
            candidates.contains { path in target.absolute.contains { path.relative(to: $0) != nil } }
        }
        unmatched.subtract(matches.map(\.given))
        return !matches.isEmpty
    }
    try state.results.forEachResult { result, _ in
        guard isMeant([result.key] + result.outputs.map { root.appending($0.name) }) else { return }
        ids.insert(result.id)
        keys.insert(result.key)
    }
    let ledgers = try state.writableLedgers()
    var rows: Set<FilePath> = []
    for ledger in ledgers {
        try ledger.database.forEachRow("SELECT path, place, result FROM inputs") { row in
            let places = ["path", "place"].compactMap(row.path)
            if isMeant(places) || ids.contains(row.text("result") ?? "") { rows.insert(places[0]) }
        }
    }
    if let unknown = paths.first(where: unmatched.contains) {
        throw PlatenError(
            .usage, path: unknown, "the ledger has no such document",
            remedy: "name an input, an output or a folder of them")
    }
    // A container that counted as done would never give its member up again.
    rows.formUnion(keys.filter { $0.member != nil }.map(\.withoutMember))
    for ledger in ledgers {
        try ledger.database.execute("PRAGMA secure_delete = ON")
        try ledger.database.transaction {
            for id in ids { try ledger.remove(result: id) }
            for path in rows { try ledger.database.run("DELETE FROM inputs WHERE path = ?", .blob(path.bytes)) }
            // The index keeps a deleted page's words until its parts are merged.
            for table in ["pages", "facts"] {
                try ledger.database.execute("INSERT INTO \(table) (\(table)) VALUES ('optimize')")
            }
            try Vocabulary(database: ledger.database).rebuild()
        }
    }
    for id in ids {
        try state.results.result(id).map(state.ownOutputs.remove(outputsOf:))
        try state.results.remove(id)
    }
    try HookQueue.dropGivenUp(for: keys.union(rows), in: state)
    if try TableFile(root: root).hasBeenMade { try TableFile(root: root).update(with: formatter) }
    return keys.union(rows).sorted(by: FilePath.inNaturalOrder)
}
