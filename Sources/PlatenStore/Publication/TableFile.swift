import PlatenInterop
import PlatenModel
import PlatenSystem

/// `documents.csv`: a row for every document in an output folder.
struct TableFile {
    let root: FilePath

    private var state: StateFolder { StateFolder(in: root) }
    /// The hashes of the table as platen last wrote it, and as it was before.
    private var proof: FilePath { state.path.appending("table") }
    private var draft: FilePath { proof.extended(by: ".new") }

    private var usualPath: FilePath { root.appending(Self.usualName) }

    static let usualName: FilePath = "documents.csv"
    /// Said of a table that has another name.
    static let displacement =
        "the table is here, since documents.csv is not as platen wrote it; rename that, and the next run makes it anew"

    private static func name(_ number: Int) -> FilePath {
        number == 1 ? usualName : FilePath("documents-\(number).csv")
    }

    /// The name of the latest table, where that is not the usual one.
    func displacedName() throws -> FilePath? {
        guard let latest = try ownHashes().first, try root.appending(Self.name(2)).isPresent() else { return nil }
        let names = try ownPaths().filter { try SHA256.of(file: $0) == latest }.map(\.name)
        return names.contains(Self.usualName) ? nil : names.first
    }

    /// The tables in the folder that are as platen wrote them.
    func ownPaths() throws -> [FilePath] {
        let own = try ownHashes()
        let names = try own.isEmpty ? [] : root.names().filter { $0.matches("documents*.csv") }
        return try names.map(root.appending).filter { try $0.status().isFile && own.contains(SHA256.of(file: $0)) }
    }

    private func ownHashes() throws -> [String] {
        try String(decoding: proof.readIfPresent() ?? [], as: UTF8.self).split(separator: "\n").map(String.init)
    }

    var hasBeenMade: Bool {
        get throws { try proof.isPresent() }
    }

    var isMissing: Bool {
        get throws { try hasBeenMade && !usualPath.isPresent() }
    }

    /// Whether a ledger has changed since the table was last made, or its usual name has become free.
    var isStale: Bool {
        get throws {
            guard let made = try proof.statusIfPresent()?.stamp.modified else { return true }
            if try root.appending(Self.name(2)).isPresent(), try !usualPath.isPresent() { return true }
            return try state.shards().contains {
                try state.ledger($0).statusIfPresent()?.stamp.modified ?? made >= made
            }
        }
    }

    /// Shards take turns. A table that someone has edited stays, and the next free name is taken.
    ///
    /// - Parameter isPrivate: Whether to keep it from those who may not read the state folder.
    /// - Returns: The name that it has.
    @discardableResult
    func update(with formatter: any SummaryFormatter, isPrivate: Bool = false) throws -> FilePath {
        try FileLock(proof.extended(by: ".lock")).holding(0) {
            // By the clock of the disk, which may not be this machine's.
            try draft.write([])
            let started = try draft.status().stamp.modified
            try draft.remove()
            let entries = try state.catalogue().sorted { FilePath.inNaturalOrder($0.name, $1.name) }
            let bytes = Array(formatter.table(of: entries.map { ($0.name, $0.summary) }).utf8)
            let hash = SHA256.of(bytes)
            let own = try ownHashes()
            var number = 0
            while true {
                number += 1
                let path = root.appending(Self.name(number))
                let existingHash = try path.statusIfPresent(followingLinks: false).map {
                    try $0.isFile ? SHA256.of(file: path) : ""
                }
                guard existingHash.map({ $0 == hash || own.contains($0) }) ?? true else { continue }
                try proof.replace { newProof in
                    try newProof.write(Array("\(hash)\n\(existingHash ?? "")".utf8))
                    // Until the table is in place, it must count as stale.
                    try newProof.setModificationTime(nanoseconds: 0)
                }
                if existingHash != hash {
                    try write(bytes, to: path, replacing: existingHash != nil, isPrivate: isPrivate)
                }
                try proof.setModificationTime(nanoseconds: started)
                return path.name
            }
        }
    }

    private func write(_ bytes: [UInt8], to path: FilePath, replacing: Bool, isPrivate: Bool) throws {
        try draft.write(bytes)
        if replacing { try draft.adoptPermissions(of: path) }
        if isPrivate { try draft.restrict(to: state.readership()) }
        try draft.move(to: path, replacing: true)
        try root.sync()
    }
}
