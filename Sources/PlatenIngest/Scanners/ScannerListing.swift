import PlatenModel

/// A scanner's options, as `scanimage --all-options` prints them.
struct ScannerListing {
    /// One line, such as `--page-height 0..876.695mm (in steps of 0.0211639) [279.364]`.
    struct Option {
        /// What stands between the name and the value. A button has nothing there.
        let constraint: String
        /// The present value, or nil for an option that is inactive.
        let value: String?
        let isSettable: Bool

        var isButton: Bool { constraint.isEmpty }

        /// The values that it can have in a scan. One that cannot be set keeps the value that it has.
        var choices: [String] {
            let listed = constraint.split(separator: "|").map(\.trimmed)
            if isSettable { return listed }
            if let value { return [value] }
            return listed.count == 1 ? listed : []
        }

        var range: ClosedRange<Double>? {
            let ends = constraint.split(separator: "..").compactMap {
                Double($0.prefix(while: "-.0123456789".contains))
            }
            return ends.count == 2 && ends[0] <= ends[1] ? ends[0]...ends[1] : nil
        }

        var isInMillimeters: Bool { constraint.prefix { $0 != " " }.hasSuffix("mm") }

        /// The first choice that has one of `words` in it and none of `unlike`. Earlier words are preferred.
        func choice(like words: [String], unlike: [String] = []) -> String? {
            let candidates = choices.filter { choice in !unlike.contains { choice.lowercased().contains($0) } }
            return words.lazy.compactMap { word in candidates.first { $0.lowercased().contains(word) } }.first
        }
    }

    private var options: [String: Option] = [:]

    /// What `scanimage` prints in brackets after an option that it would refuse to set.
    private static let readOnlyMarks = ["inactive", "read-only", "hardware"]

    init(_ text: String) {
        for line in text.split(separator: "\n") where line.hasPrefix("    -") {
            let entry = line.drop { $0 == " " || $0 == "-" }
            let name = entry.prefix { $0 != " " && $0 != "[" }
            let parts = entry.dropFirst(name.count).split(separator: " [", omittingEmptySubsequences: false)
            let bracketed = parts.dropFirst().map { String($0.trimmed.dropLast()) }
            options[String(name)] = Option(
                constraint: parts.first?.trimmed ?? "", value: bracketed.contains("inactive") ? nil : bracketed.first,
                isSettable: !bracketed.contains(where: Self.readOnlyMarks.contains))
        }
    }

    subscript(name: String) -> Option? { options[name] }
}
