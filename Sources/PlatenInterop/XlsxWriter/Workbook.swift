import CXlsxWriter
import Glibc
package import PlatenModel
import PlatenSystem

/// A spreadsheet of texts and numbers, which libxlsxwriter writes. It can hold no formula.
package struct Workbook {
    package enum Value: Hashable {
        case text(String)
        /// - Parameter format: How it is shown, such as `#,##0.00`.
        case number(Double, format: String)
    }

    package struct Cell {
        package let rows: Range<Int>
        package let columns: Range<Int>
        package let value: Value
        package let isBold: Bool

        package init(rows: Range<Int>, columns: Range<Int>, value: Value, isBold: Bool) {
            self.rows = rows
            self.columns = columns
            self.value = value
            self.isBold = isBold
        }
    }

    package struct Sheet {
        package let name: String
        package let cells: [Cell]
        /// In characters.
        package let columnWidths: [Int]
        /// So many rows stay in sight while the rest scrolls.
        package let frozenRows: Int

        package init(name: String, cells: [Cell], columnWidths: [Int], frozenRows: Int) {
            self.name = name
            self.cells = cells
            self.columnWidths = columnWidths
            self.frozenRows = frozenRows
        }
    }

    private let sheets: [Sheet]

    package init(sheets: [Sheet]) {
        self.sheets = sheets
    }

    /// - Parameters:
    ///   - scratch: A folder for the library's temporary files.
    ///   - created: In seconds since 1970.
    package func write(to path: FilePath, scratch: FilePath, created: Int) throws {
        try withMemoryFile { draft in
            let writer = try WorkbookWriter(draft, scratch: scratch, created: created)
            for sheet in sheets { try writer.add(sheet) }
            guard writer.close(), try Self.isWhole(draft) else {
                throw PlatenError(
                    .environment, path: scratch, "cannot write a spreadsheet's parts",
                    remedy: "check that this disk and /tmp have room")
            }
            try draft.copy(to: path)
        }
    }

    /// The library does not check its writes to its temporary files, and packs whatever has reached them.
    private static func isWhole(_ file: FilePath) throws -> Bool {
        let archive = try ZIPReader(file, passwords: [])
        while try archive.next() != nil {
            var part: [UInt8] = []
            try archive.forEachChunk { part += $0 }
            if XMLTree(parsing: part) == nil { return false }
        }
        return true
    }
}

private final class WorkbookWriter {
    private struct Style: Hashable {
        let numberFormat: String
        let isBold: Bool
    }

    private var handle: UnsafeMutablePointer<lxw_workbook>?
    private var formats: [Style: UnsafeMutablePointer<lxw_format>] = [:]

    /// With this format a text stays one, even when someone edits its cell.
    private static let textFormat = "@"

    init(_ path: FilePath, scratch: FilePath, created: Int) throws {
        var folder = scratch.cString
        handle = folder.withUnsafeMutableBufferPointer { folder in
            var options = lxw_workbook_options()
            // The pointer is constant only in later versions of the library.
            options.tmpdir = folder.baseAddress.map { .init($0) }
            return workbook_new_opt(path.cString, &options)
        }
        var properties = lxw_doc_properties()
        // To the library, zero means now.
        properties.created = max(1, created)
        try check(handle == nil ? LXW_ERROR_MEMORY_MALLOC_FAILED : workbook_set_properties(handle, &properties))
    }

    deinit { lxw_workbook_free(handle) }

    func add(_ sheet: Workbook.Sheet) throws {
        guard let worksheet = workbook_add_worksheet(handle, sheet.name) else {
            return try check(LXW_ERROR_PARAMETER_VALIDATION)
        }
        for (index, width) in sheet.columnWidths.enumerated() {
            let column = lxw_col_t(clamping: index)
            try check(worksheet_set_column(worksheet, column, column, Double(width), nil))
        }
        if sheet.frozenRows > 0 { worksheet_freeze_panes(worksheet, lxw_row_t(clamping: sheet.frozenRows), 0) }
        for cell in sheet.cells { try add(cell, to: worksheet) }
    }

    /// False if the file could not be made.
    func close() -> Bool { workbook_close(handle.take()) == LXW_NO_ERROR }

    private func add(_ cell: Workbook.Cell, to worksheet: UnsafeMutablePointer<lxw_worksheet>) throws {
        let row = lxw_row_t(clamping: cell.rows.lowerBound)
        let column = lxw_col_t(clamping: cell.columns.lowerBound)
        if cell.rows.count * cell.columns.count > 1 {
            let lastRow = lxw_row_t(clamping: cell.rows.upperBound - 1)
            let lastColumn = lxw_col_t(clamping: cell.columns.upperBound - 1)
            try check(worksheet_merge_range(worksheet, row, column, lastRow, lastColumn, "", nil))
        }
        switch cell.value {
        case .text(""):
            break
        case .text(let text):
            let style = Style(numberFormat: Self.textFormat, isBold: cell.isBold)
            try check(worksheet_write_string(worksheet, row, column, text, format(style)))
        case .number(let number, let numberFormat):
            let style = Style(numberFormat: numberFormat, isBold: cell.isBold)
            try check(worksheet_write_number(worksheet, row, column, number, format(style)))
        }
    }

    private func format(_ style: Style) -> UnsafeMutablePointer<lxw_format>? {
        if let known = formats[style] { return known }
        guard let format = workbook_add_format(handle) else { return nil }
        format_set_num_format(format, style.numberFormat)
        format_set_align(format, UInt8(LXW_ALIGN_VERTICAL_TOP.rawValue))
        if style.numberFormat == Self.textFormat { format_set_text_wrap(format) }
        if style.isBold { format_set_bold(format) }
        formats[style] = format
        return format
    }

    private func check(_ status: lxw_error) throws {
        guard status != LXW_NO_ERROR else { return }
        throw PlatenError(
            .input, "a table does not fit into a spreadsheet: \(String(cString: lxw_strerror(status)))",
            remedy: "leave xlsx out of the formats")
    }
}
