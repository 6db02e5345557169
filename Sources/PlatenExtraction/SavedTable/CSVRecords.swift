import PlatenModel

/// The records of RFC 4180, with any delimiter and any line end.
struct CSVRecords {
    private(set) var all: [[String]] = []
    /// False if the text ends within quotation marks.
    private(set) var isWhole = true

    init(_ text: some Sequence<Unicode.Scalar>, delimiter: Unicode.Scalar) {
        var record: [String] = []
        var cell = ""
        var isQuoted = false
        var hasJustClosed = false
        var previous: Unicode.Scalar?
        for scalar in text {
            defer { previous = scalar }
            let mayReopen = hasJustClosed
            hasJustClosed = isQuoted && scalar == "\""
            switch scalar {
            case "\"" where isQuoted:
                isQuoted = false
            case "\"" where mayReopen || cell.allSatisfy(\.isWhitespace):
                cell = mayReopen ? cell + "\"" : ""
                isQuoted = true
            case delimiter where !isQuoted:
                record.append(cell)
                cell = ""
            case "\n" where !isQuoted && previous == "\r":
                break
            case "\n" where !isQuoted, "\r" where !isQuoted:
                all.append(record + [cell])
                record = []
                cell = ""
            default:
                cell.unicodeScalars.append(scalar)
            }
        }
        if !record.isEmpty || !cell.isEmpty || isQuoted { all.append(record + [cell]) }
        isWhole = !isQuoted
    }

    /// A spreadsheet that expects another delimiter shows each line in its first cells, and saves it so.
    func unpacked(from outer: Unicode.Scalar, at inner: Unicode.Scalar) -> CSVRecords {
        let lines = all.map { $0.joined(separator: String(outer)).trimming(String(outer)) }
        return CSVRecords(lines.joined(separator: "\n").unicodeScalars, delimiter: inner)
    }
}
