import PlatenModel

extension SettingNode {
    /// Warnings for the values in tags' or fields' rules that will hardly ever match.
    ///
    /// - Parameter phraseKeys: The keys whose values are words. The first is what a rule without keys has.
    func ruleWarnings(phrasesUnder phraseKeys: [String]) -> [SettingFault] {
        guard case .map(let rules) = content else { return [] }
        return rules.flatMap { rule in
            let entries =
                if case .map(let entries) = rule.value.content { entries } else {
                    [(key: phraseKeys[0], line: rule.line, value: rule.value)]
                }
            return entries.flatMap { entry in
                let values = if case .list(let items) = entry.value.content { items } else { [entry.value] }
                return values.compactMap { value in
                    phraseKeys.contains(entry.key)
                        ? value.phraseWarning(in: rule.key) : value.patternWarning(in: rule.key)
                }
            }
        }
    }

    /// What looks like a list is not split, since `Acme, Inc.` would then fit every firm.
    private func phraseWarning(in rule: String) -> SettingFault? {
        guard case .text(let text) = content, !isQuoted else { return nil }
        if text.contains("*") {
            return SettingFault(
                "has `\(text)` under `\(rule)`, where `*` stands for nothing", remedy: "use a pattern", line: line)
        }
        let parts = text.split { ",;|".contains($0) }.map(\.trimmed)
        guard parts.count > 1 else { return nil }
        return SettingFault(
            "looks for `\(text)` as one phrase under `\(rule)`",
            remedy: "write [\(parts.joined(separator: ", "))] for each part alone, or put the phrase in quotes",
            line: line)
    }

    private func patternWarning(in rule: String) -> SettingFault? {
        guard case .text(let text) = content else { return nil }
        if text.contains("\u{8}") {
            return SettingFault(
                "has a pattern under `\(rule)` whose \\b has become a backspace", remedy: "put it in single quotes",
                line: line)
        }
        guard text.wholeMatch(of: /\/.+\/[a-z]{0,3}/) != nil, !isQuoted else { return nil }
        return SettingFault(
            "looks for the slashes of `\(text)` under `\(rule)`", remedy: "leave them out, or put it in quotes",
            line: line)
    }
}
