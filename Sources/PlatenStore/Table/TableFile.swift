import PlatenModel
import PlatenSystem

/// `documents.csv` and `documents.xlsx`: a row for every document in an output folder.
struct TableFile {
    /// The style that the last run wrote the table in, for the commands that have no pipeline.
    private struct StyleRecord: StoredFormat {
        static let formatVersion = 1

        var version = Self.formatVersion
        let csvStyle: CSVStyle

        private enum CodingKeys: String, CodingKey { case version, csvStyle }
    }

    /// A table that could not have its usual name, with the warning of that.
    typealias Displacement = (name: FilePath, text: String)

    let root: FilePath

    private var state: StateFolder { StateFolder(in: root) }
    private var styleFile: FilePath { state.path.appending("table-style.json") }

    var files: [GeneratedFile] { [.csv, .xlsx].map { GeneratedFile(root: root, format: $0) } }

    /// The name of the latest table, where that is not the usual one.
    func displacedName() throws -> FilePath? { try files.compactMap { try $0.displacedName() }.first }

    /// The tables in the folder that are as platen wrote them.
    func ownPaths() throws -> [FilePath] { try files.flatMap { try $0.ownPaths() } }

    /// The tables that were made, and have been taken away.
    func missingPaths() throws -> [FilePath] {
        try files.filter { try $0.isMissing }.map { root.appending($0.usualName) }
    }

    var hasBeenMade: Bool {
        get throws { try files.contains { try $0.hasBeenMade } }
    }

    /// Those of a pipeline's tables that may have changed.
    func staleFiles(for export: ExportSettings, restoringMissing: Bool) throws -> [GeneratedFile] {
        try files.filter { file in
            guard export.formats.contains(file.format) else { return false }
            return try file.isStale || (restoringMissing && file.isMissing)
                || (file.format == .csv && lastStyle() != export.csvStyle)
        }
    }

    /// Writes the tables that the folder has, in the style that they have.
    @discardableResult
    func update(with formatter: any SummaryFormatter) throws -> [Displacement] {
        try update(files.filter { try $0.hasBeenMade }, in: lastStyle(), with: formatter, isPrivate: state.isInPlace)
    }

    /// Shards take turns.
    ///
    /// - Parameter isPrivate: Whether to keep the tables from those who may not read the state folder.
    func update(_ files: [GeneratedFile], in style: CSVStyle, with formatter: any SummaryFormatter, isPrivate: Bool)
        throws -> [Displacement]
    {
        guard let first = files.first else { return [] }
        let names = try exclusively {
            // By the clock of the disk, which may not be this machine's.
            try first.draft.write([])
            let started = try first.draft.status().stamp.modified
            try first.draft.remove()
            let documents = try ListedDocument.all(in: state)
            try TableHistory(in: state).update(with: documents)
            let rows = documents.map(\.row)
            return try files.map { file in
                guard file.format == .csv else {
                    try formatter.writeSpreadsheet(of: rows, to: file.draft, scratch: state.path)
                    return try file.publishDraft(started: started, isPrivate: isPrivate)
                }
                try file.draft.write(Array(formatter.table(of: rows, style: style).utf8))
                let name = try file.publishDraft(started: started, isPrivate: isPrivate)
                if try lastStyle() != style { try styleFile.writeAtomically(JSON.line(StyleRecord(csvStyle: style))) }
                return name
            }
        }
        return zip(files, names).filter { $0.usualName != $1 }.map { ($1, $0.displacement) }
    }

    func exclusively<Value>(_ work: () throws -> Value) throws -> Value {
        try state.path.appending("table.lock").openLock(forOwnerOf: state.lockFile).holding(0, work)
    }

    private func lastStyle() throws -> CSVStyle {
        try styleFile.readIfPresent().flatMap { try StyleRecord(stored: $0, at: styleFile) }?.csvStyle ?? .point
    }
}
