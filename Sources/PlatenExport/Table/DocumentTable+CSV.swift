import PlatenModel

extension DocumentTable {
    /// The table as CSV that a spreadsheet opens correctly. The byte order mark tells Excel that it is in UTF-8.
    func csv(in style: CSVStyle) -> String {
        func line(_ cells: [Cell]) -> String {
            cells.map { Self.text(of: $0, in: style) }.joined(separator: style == .comma ? ";" : ",") + "\r\n"
        }
        return "\u{FEFF}" + line(columns.map(Cell.text)) + rows.map { line(cells(of: $0)) }.joined()
    }

    private static func text(of cell: Cell, in style: CSVStyle) -> String {
        func number(_ text: String) -> String { style == .comma ? text.replacing(".", with: ",") : text }
        return switch cell {
        case .text(let text): quoted(text)
        case .amount(let amount): number(amount)
        // In this style they are text, as they were in 1.0.0.
        case .likelyAmount(let amount): style == .point ? quoted(amount) : number(amount)
        case .confidence(let confidence): number(confidence.decimal(places: 3))
        case .day(let day): "\"\(day)\""
        }
    }

    private static func quoted(_ value: String) -> String {
        guard value.contains(where: { $0 != " " }) else { return "" }
        let escaped = value.unicodeScalars.map { $0 == "\"" ? "\"\"" : String($0) }.joined()
        return "\"\(TableRow.needsApostrophe(value) ? "'" : "")\(escaped)\""
    }
}
