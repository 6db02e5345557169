import PlatenModel
import PlatenSystem

/// The table of documents as a spreadsheet has saved it.
package struct SavedTable: Sendable {
    package struct Row: Sendable {
        /// As the spreadsheet numbers it.
        package let number: Int
        package let cells: [String]
    }

    /// The heads, without the spaces around them.
    package let columns: [String]
    /// Those below the heads that are not empty.
    package let rows: [Row]
    /// Whether its encoding has all characters.
    package let isUnicode: Bool

    private static let delimiters: [Unicode.Scalar] = [",", ";", "\t"]
    /// A title, or Excel's `sep=;`, may stand above the heads.
    private static let rowsSearchedForHeads = 20

    /// - Throws: A `PlatenError` that says why it is no such table.
    package init(_ bytes: [UInt8]) throws {
        guard !bytes.starts(with: "PK\u{3}\u{4}".utf8) else {
            throw PlatenError(.usage, "this is a spreadsheet, and no CSV file", remedy: "save it as CSV")
        }
        let isUTF16 = bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF])
        let unicode = (isUTF16 ? TextEncoding.utf16 : .utf8).decode(bytes)
        guard let text = unicode ?? TextEncoding.windows1252.decode(bytes) else {
            throw PlatenError(.usage, "this is no text in UTF-8 or Windows-1252", remedy: "save it as CSV in UTF-8")
        }
        let scalars = text.unicodeScalars.trimmingPrefix(["\u{FEFF}"])
        let plain = Self.delimiters.lazy.map { (delimiter: $0, records: CSVRecords(scalars, delimiter: $0)) }
        let unpacked = plain.flatMap { outer in
            Self.delimiters.lazy.filter { $0 != outer.delimiter }.map {
                outer.records.unpacked(from: outer.delimiter, at: $0)
            }
        }
        guard
            let records = plain.map(\.records).first(where: { Self.heads(in: $0) != nil })
                ?? unpacked.first(where: { Self.heads(in: $0) != nil }),
            let heads = Self.heads(in: records)
        else {
            throw PlatenError(
                .usage, "it has no column `file` or `revision` beside others", remedy: "edit a copy of documents.csv")
        }
        guard records.isWhole else {
            throw PlatenError(
                .usage, "row \(records.all.count) has a quotation mark that is never closed", remedy: "save it again")
        }
        isUnicode = unicode != nil
        columns = records.all[heads].map(\.trimmed)
        rows = records.all.indices.dropFirst(heads + 1).map { Row(number: $0 + 1, cells: records.all[$0]) }
            .filter { row in row.cells.contains { !$0.trimmed.isEmpty } && row.cells != records.all[heads] }
    }

    private static func heads(in records: CSVRecords) -> Int? {
        records.all.prefix(rowsSearchedForHeads).firstIndex { cells in
            let heads = cells.map { $0.trimmed.lowercased() }.filter { !$0.isEmpty }
            return heads.count > 1 && (heads.contains("file") || heads.contains("revision"))
                && !heads.contains { $0.contains("\"") }
        }
    }
}
