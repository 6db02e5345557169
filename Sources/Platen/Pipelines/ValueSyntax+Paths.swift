import PlatenModel
import PlatenSystem

extension ValueSyntax<FilePath?> {
    static let path = Self { node, folder in
        if case .null = node.content { return nil }
        return try TypedPath(node).resolved(from: folder)
    } write: {
        $0.map { $0.description.json } ?? "null"
    }.warning { (try? TypedPath($0).warnings) ?? [] }
}

extension ValueSyntax<Disposal> {
    /// People write these for "do nothing", and mean no folder by them.
    private static let wordsForNo: Set = ["no", "false", "off", "none", "never", "nothing"]
    /// These name no folder either, but nothing is deleted on a guess, so they stay the folders that they are taken for.
    private static let vagueWords: Set = ["yes", "true", "on", "move", "remove", "erase", "discard"]

    static func disposal(mayDelete: Bool) -> Self {
        Self { node, folder in
            let text = try node.text()
            if text.lowercased() == "keep" || wordsForNo.contains(text.lowercased()) { return .keep }
            if text.lowercased() == "delete" {
                if mayDelete { return .delete }
                throw SettingFault("cannot be `delete`", remedy: "use keep, or a folder", line: node.line)
            }
            // A slip of the finger must not move an archive into a folder called "kep".
            if !text.contains("/"), let meant = Spelling.nearest(to: text, among: ["keep", "delete"]) {
                let remedy = "did you mean `\(meant)`? For a folder of that name, write ./\(text)"
                throw SettingFault("cannot be `\(text)`", remedy: remedy, line: node.line)
            }
            return .move(to: try TypedPath(node).resolved(from: folder))
        } write: {
            $0.folder.map { ($0.isAbsolute ? "\($0)" : "./\($0)").json } ?? ($0 == .keep ? "keep" : "delete")
        }.warning { node in
            guard let text = try? node.text() else { return [] }
            if wordsForNo.contains(text.lowercased()) {
                let remedy = "write `keep`, or ./\(text) for a folder of that name"
                return [SettingFault("is `\(text)`, which is taken as `keep`", remedy: remedy, line: node.line)]
            }
            if vagueWords.contains(text.lowercased()) {
                let remedy = "write keep, delete or a folder, such as ./\(text)"
                return [SettingFault("moves originals to a folder called `\(text)`", remedy: remedy, line: node.line)]
            }
            return (try? TypedPath(node).warnings) ?? []
        }
    }
}

extension ValueSyntax<[String]> {
    /// A program and its arguments.
    static let command = Self { node, folder in
        var words = try node.texts()
        if case .text(let text) = node.content, text.contains(" ") {
            let remedy = "write the program and its arguments as a list: [program, argument]"
            throw SettingFault("is not run by a shell", remedy: remedy, line: node.line)
        }
        if let program = words.first, program.contains("/") {
            words[0] = try TypedPath(SettingNode(.text(program), line: node.line)).resolved(from: folder).description
        }
        return words
    } write: {
        flow($0)
    }
}

/// A path as it is typed. As in a shell, it may start with `~`, `$NAME` or `${NAME}`.
private struct TypedPath {
    private let text: String
    private let line: Int

    init(_ node: SettingNode) throws {
        text = try node.text()
        line = node.line
    }

    private var firstComponent: Substring { text.prefix { $0 != "/" } }

    /// The name of the variable that it starts with, if any.
    private var variable: String? {
        if firstComponent == "~" { return "HOME" }
        guard firstComponent.hasPrefix("$") else { return nil }
        let name = firstComponent.dropFirst().trimming("{}")
        return !name.isEmpty && name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") } ? name : nil
    }

    private var valueOfVariable: String? { variable.flatMap(Host.variable).flatMap { $0.isEmpty ? nil : $0 } }

    var warnings: [SettingFault] {
        if variable == nil, !text.hasPrefix("./"), text.contains(/:\/\/|\$\(|\{\w+\}/) {
            let cause = "takes `\(text)` as a plain path, with nothing fetched or filled in"
            return [SettingFault(cause, remedy: "name a folder on a mounted disk", line: line)]
        }
        guard let variable, valueOfVariable == nil else { return [] }
        let cause = "has a folder called `\(firstComponent)`, since the variable \(variable) is not set"
        return [SettingFault(cause, remedy: "set it, or write the path out in full", line: line)]
    }

    func resolved(from folder: FilePath) throws -> FilePath {
        let expanded = valueOfVariable.map { $0 + text.dropFirst(firstComponent.count) } ?? text
        guard !expanded.isEmpty, !expanded.hasPrefix("~"), !expanded.contains("\0") else {
            throw SettingFault("cannot be `\(text)`", remedy: "write the path out in full", line: line)
        }
        return FilePath(expanded).isAbsolute ? FilePath(expanded) : folder.appending(expanded)
    }
}
