import PlatenModel

/// How one kind of value is read from a pipeline file and written back to one.
struct ValueSyntax<Value>: Sendable {
    /// Takes the value and the folder that relative paths start from.
    let read: @Sendable (SettingNode, FilePath) throws -> Value
    let write: @Sendable (Value) -> String
}

extension ValueSyntax {
    /// A single word or number. `parse` gives nil for one that is not valid.
    fileprivate init(
        expecting expected: String, words: [String] = [], parse: @escaping @Sendable (String) -> Value?,
        write: @escaping @Sendable (Value) -> String
    ) {
        self.write = write
        self.read = { node, _ in
            let text = try node.text()
            guard let value = parse(text.trimmed) else {
                let remedy = Spelling.advice(for: text, among: words, otherwise: "use \(expected)")
                throw SettingFault("cannot be `\(text)`", remedy: remedy, line: node.line)
            }
            return value
        }
    }

    fileprivate static func oneOf(_ choices: [(word: String, value: Value)]) -> Self where Value: Equatable & Sendable {
        let words = choices.map(\.word)
        return Self(
            expecting: "one of \(words.joined(separator: ", "))", words: words,
            parse: { text in choices.first { $0.word.lowercased() == text.lowercased() }?.value },
            write: { value in choices.first { $0.value == value }?.word ?? "" })
    }

    static func choice() -> Self where Value: CaseIterable & RawRepresentable<String> & Equatable & Sendable {
        oneOf(Value.allCases.map { ($0.rawValue, $0) })
    }

    static func autoOrChoice<Choice>() -> Self
    where Value == Choice?, Choice: CaseIterable & RawRepresentable<String> & Equatable & Sendable {
        oneOf([("auto", nil)] + Choice.allCases.map { ($0.rawValue, $0) })
    }

    /// At least one item, given as a list or with commas or plus signs between them. Repeats are dropped.
    static func list<Item: Equatable & Sendable>(of item: ValueSyntax<Item>) -> Self where Value == [Item] {
        Self { node, folder in
            var items: [Item] = []
            for word in try node.texts().flatMap({ $0.split { ",+ ".contains($0) } }) {
                let value = try item.read(SettingNode(.text(String(word)), line: node.line), folder)
                if !items.contains(value) { items.append(value) }
            }
            if items.isEmpty { throw SettingFault("is empty", remedy: "name at least one", line: node.line) }
            return items
        } write: {
            "[\($0.map(item.write).joined(separator: ", "))]"
        }
    }
}

extension ValueSyntax<Bool> {
    static let flag = oneOf([
        ("true", true), ("false", false), ("yes", true), ("no", false), ("on", true), ("off", false),
    ])
}

extension ValueSyntax<Int> {
    static let count = Self(
        expecting: "a whole number from 1 to 1000000000",
        parse: { Int($0.filter { $0 != "_" }).flatMap { (1...1_000_000_000).contains($0) ? $0 : nil } },
        write: { String($0) })
}

extension ValueSyntax<Double> {
    static let amount = Self(
        expecting: "a number from 0.001 to 1000000000, with a decimal point and no unit",
        parse: { Double($0.filter { $0 != "_" }).flatMap { (0.001...1e9).contains($0) ? $0 : nil } },
        write: { $0.decimal(places: 6) })
}

extension ValueSyntax<String> {
    static let text = Self(expecting: "some text", parse: { $0.isEmpty ? nil : $0 }, write: { $0.json })

    static let language = Self(
        expecting: "Tesseract's name for a language, such as eng or chi_sim",
        parse: { $0.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "_-/".contains($0)) } ? $0 : nil },
        write: { $0 })
}

extension ValueSyntax<NameTemplate> {
    static let name = Self { node, _ in
        if case .map = node.content {
            throw SettingFault(
                "starts with a brace, which YAML takes for a map", remedy: "put it in quotes", line: node.line)
        }
        return try NameTemplate(parsing: node.text(), line: node.line)
    } write: {
        $0.text.json
    }
}

extension ValueSyntax<OutputFormat> {
    static let format = oneOf(OutputFormat.allCases.map { ($0.rawValue, $0) } + [("jpg", .jpeg), ("tif", .tiff)])
}

extension ValueSyntax<PageSelection> {
    static let pages = Self { node, folder in
        let joined = SettingNode(.text(try node.texts().joined(separator: ",")), line: node.line)
        let single = Self(expecting: "all, or ranges such as 1-3,7", parse: { PageSelection($0) }, write: { "\($0)" })
        return try single.read(joined, folder)
    } write: {
        $0.description
    }
}

extension ValueSyntax<FilePath?> {
    static let path = Self { node, folder in
        if case .null = node.content { return nil }
        return try resolve(node, from: folder)
    } write: {
        $0.map { $0.description.json } ?? "null"
    }
}

extension ValueSyntax<Disposal> {
    static func disposal(mayDelete: Bool) -> Self {
        Self { node, folder in
            let text = try node.text()
            if text.lowercased() == "keep" { return .keep }
            if text.lowercased() == "delete" {
                if mayDelete { return .delete }
                throw SettingFault("cannot be `delete`", remedy: "use keep, or a folder", line: node.line)
            }
            // A slip of the finger must not move an archive into a folder called "kep".
            if !text.contains("/"), let meant = Spelling.nearest(to: text, among: ["keep", "delete"]) {
                let remedy = "did you mean `\(meant)`? For a folder of that name, write ./\(text)"
                throw SettingFault("cannot be `\(text)`", remedy: remedy, line: node.line)
            }
            return .move(to: try resolve(node, from: folder))
        } write: {
            $0.folder.map { ($0.isAbsolute ? "\($0)" : "./\($0)").json } ?? ($0 == .keep ? "keep" : "delete")
        }
    }
}

extension ValueSyntax<[String]> {
    static let names = Self { node, _ in
        try node.texts().flatMap { $0.split(separator: ",") }.map(\.trimmed)
    } write: {
        flow($0)
    }

    /// A program and its arguments.
    static let command = Self { node, folder in
        var words = try node.texts()
        if case .text(let text) = node.content, text.contains(" ") {
            let remedy = "write the program and its arguments as a list: [program, argument]"
            throw SettingFault("is not run by a shell", remedy: remedy, line: node.line)
        }
        if let program = words.first, program.contains("/") {
            words[0] = try resolve(SettingNode(.text(program), line: node.line), from: folder).description
        }
        return words
    } write: {
        flow($0)
    }
}

private func resolve(_ node: SettingNode, from folder: FilePath) throws -> FilePath {
    let text = try node.text()
    guard !text.isEmpty, !text.hasPrefix("~"), !text.contains("\0") else {
        throw SettingFault("cannot be `\(text)`", remedy: "write the path out in full", line: node.line)
    }
    return FilePath(text).isAbsolute ? FilePath(text) : folder.appending(text)
}
