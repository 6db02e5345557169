enum Help {
    /// The width of a terminal that nobody has resized.
    static let columns = 80

    static var overview: String {
        """
        platen turns scans into searchable PDFs, text and JSON.

        Usage: platen COMMAND [OPTIONS]

        \(table(Subcommand.all.map { ($0.name, $0.summary) }))

        Start with `platen run scans -o out`. `platen COMMAND --help` lists a command's options.
        """
    }

    static func text(for command: Subcommand) -> String {
        let rows = command.allOptions.map { ($0.synopsis, $0.description) }
        return
            "Usage: platen \(command.name) \(command.usage)\n\n\(wrapped(command.summary, indent: 0))\n\n\(table(rows))"
    }

    /// Two columns, of which the second is wrapped.
    static func table(_ rows: [(String, String)]) -> String {
        let width = (rows.map(\.0.count).max() ?? 0) + 2
        return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))\(wrapped($1, indent: width + 2))" }
            .joined(separator: "\n")
    }

    private static func wrapped(_ text: String, indent: Int) -> String {
        var lines: [String] = []
        for word in text.split(separator: " ") {
            if let last = lines.last, indent + last.count + 1 + word.count <= columns {
                lines[lines.count - 1] += " " + word
            } else {
                lines.append(String(word))
            }
        }
        return lines.joined(separator: "\n" + String(repeating: " ", count: indent))
    }
}
