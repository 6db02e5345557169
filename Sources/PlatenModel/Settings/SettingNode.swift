/// A value as it stands in a pipeline file, before it is given a meaning.
package struct SettingNode: Sendable {
    package enum Content: Sendable {
        case null
        case text(String)
        case list([SettingNode])
        case map([(key: String, line: Int, value: SettingNode)])
    }

    package let content: Content
    /// From 1; 0 for a value from the command line.
    package let line: Int

    /// Whether a text stood in quotes, and so is meant as it is.
    package let isQuoted: Bool

    package init(_ content: Content, line: Int = 0, isQuoted: Bool = false) {
        self.isQuoted = isQuoted
        self.content = content
        self.line = line
    }

    package func text() throws(SettingFault) -> String {
        guard case .text(let text) = content else {
            throw SettingFault("takes one value", remedy: "write it on the same line, after the colon", line: line)
        }
        return text
    }

    /// The items of a list. One value is a list of one.
    package func texts() throws(SettingFault) -> [String] {
        switch content {
        case .null: []
        case .list(let items): try items.map { item throws(SettingFault) in try item.text() }
        case .text, .map: [try text()]
        }
    }
}

/// What is wrong with a key or a value. The loader adds the file.
package struct SettingFault: Error {
    package var cause: String
    package let remedy: String
    package var line: Int

    package init(_ cause: String, remedy: String, line: Int = 0) {
        self.cause = cause
        self.remedy = remedy
        self.line = line
    }
}
