import CYAML
package import PlatenModel

/// Owns a document that libyaml has loaded. libyaml copes with byte order marks, UTF-16 and any line ends.
package final class YAMLDocument {
    private var document = yaml_document_t()
    /// Aliases can make a small file into an endless tree.
    private var nodesLeft = 10_000

    /// Far deeper than settings nest, and shallow enough for the stack where an alias refers to itself.
    private static let deepestNesting = 16

    private init() {}

    deinit { yaml_document_delete(&document) }

    package static func parse(_ bytes: [UInt8]) throws -> SettingNode {
        let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
        yaml_parser_initialize(parser)
        defer {
            yaml_parser_delete(parser)
            parser.deallocate()
        }
        return try (bytes + (bytes.isEmpty ? [0x0A] : [])).withUnsafeBufferPointer { input in
            yaml_parser_set_input_string(parser, input.baseAddress, input.count)
            let root = try load(from: parser, text: bytes)
            let second = try load(from: parser, text: bytes)
            guard case .null = second.content else {
                throw SettingFault(
                    "a second document begins here", remedy: "remove the `---` above it", line: second.line)
            }
            return root
        }
    }

    private static func load(from parser: UnsafeMutablePointer<yaml_parser_t>, text: [UInt8]) throws -> SettingNode {
        let owner = YAMLDocument()
        guard yaml_parser_load(parser, &owner.document) != 0 else {
            let problem = parser.pointee.problem.map { String(cString: $0) } ?? "it cannot be parsed"
            let cause = "this is not valid YAML (\(problem))"
            guard parser.pointee.error != YAML_READER_ERROR else {
                throw SettingFault(cause, remedy: "save it as UTF-8")
            }
            let index = parser.pointee.problem_mark.line
            throw SettingFault(cause, remedy: remedy(forLineAt: index, in: text), line: index + 1)
        }
        return try owner.node(1, depth: 0)
    }

    /// libyaml says what it expected, which tells nobody what to change. The line itself often does.
    private static func remedy(forLineAt index: Int, in text: [UInt8]) -> String {
        let lines = text.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        // The zeros are those of UTF-16.
        let line = String(decoding: lines.dropFirst(index).first?.filter { $0 != 0 } ?? [], as: UTF8.self)
        if line.prefix(while: \.isWhitespace).contains("\t") { return "indent with spaces and not tabs" }
        if line.contains(/:\s*\{[^:{}]*\}/) { return "put a value that starts with a brace in quotes" }
        if line.contains(/"[^"]*\\/) { return "put a value that has a backslash in single quotes" }
        return "check its indentation, quotes and brackets, and that a space follows each colon"
    }

    private func node(_ index: Int32, depth: Int) throws -> SettingNode {
        guard let node = yaml_document_get_node(&document, index)?.pointee else { return SettingNode(.null) }
        let line = node.start_mark.line + 1
        nodesLeft -= 1
        guard nodesLeft >= 0, depth < Self.deepestNesting else {
            throw SettingFault("there is too much nested here", remedy: "simplify it", line: line)
        }
        switch node.type {
        case YAML_SEQUENCE_NODE:
            let items = node.data.sequence.items
            return SettingNode(
                .list(try (items.start..<items.top).map { try self.node($0.pointee, depth: depth + 1) }), line: line)
        case YAML_MAPPING_NODE:
            var entries: [(key: String, line: Int, value: SettingNode)] = []
            for pair in node.data.mapping.pairs.start..<node.data.mapping.pairs.top {
                let key = try self.node(pair.pointee.key, depth: depth + 1)
                guard case .text(let name) = key.content else {
                    throw SettingFault("a key is missing", remedy: "write `key: value`", line: key.line)
                }
                guard !entries.contains(where: { $0.key == name }) else {
                    throw SettingFault("`\(name)` is given twice", remedy: "join the two", line: key.line)
                }
                entries.append((name, key.line, try self.node(pair.pointee.value, depth: depth + 1)))
            }
            return SettingNode(.map(entries), line: line)
        default:
            let scalar = node.data.scalar
            let text = String(decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length), as: UTF8.self)
            let isNull = scalar.style == YAML_PLAIN_SCALAR_STYLE && ["", "~", "null"].contains(text.lowercased())
            return SettingNode(
                isNull ? .null : .text(text), line: line, isQuoted: scalar.style != YAML_PLAIN_SCALAR_STYLE)
        }
    }
}
