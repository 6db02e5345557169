/// The value of `export.name`: a path below the output folder, with places for a document's facts.
public struct NameTemplate: Hashable, Sendable, Codable {
    private enum Piece: Hashable, Sendable, Codable {
        case slash
        case text(String)
        case place(Place, fallback: String?)
    }

    /// The template as a pipeline file has it, such as `{type}/{date} {merchant}`.
    public let text: String
    private let pieces: [Piece]

    package static let usual = NameTemplate(
        text: "{folder}/{stem}", pieces: [.place(.folder, fallback: nil), .slash, .place(.stem, fallback: nil)])

    /// In characters. A misread merchant can be a whole line of text.
    private static let longestValue = 80
    /// In bytes. It leaves room in a name of 255 for a hash, a number and an extension.
    private static let longestFolder = 200

    package func uses(_ wanted: Place) -> Bool {
        pieces.contains { if case .place(wanted, _) = $0 { true } else { false } }
    }

    /// Whether a document's date, or a part of it, goes into its path.
    package var usesDate: Bool { [.field("date"), .year, .month].contains(where: uses) }

    /// The path without an extension. It is never empty, and never leads out of the folder.
    ///
    /// - Parameter stem: The input's path below the folder that was given, without its extension.
    package func path(for result: DocumentResult, stem: FilePath) -> FilePath {
        guard self != .usual else { return stem }
        var components = pieces.split(separator: .slash).map(Array.init)
        if let name = components.last, Self.lacksFacts(name, in: result) {
            components[components.count - 1] = [.place(.stem, fallback: nil)]
        }
        let names = components.flatMap { component in
            component.flatMap { Self.bytes(of: $0, for: result, stem: stem) }.split(separator: UInt8(ascii: "/"))
        }
        let accepted = names.map(Self.acceptable).filter { !$0.isEmpty }
        return accepted.isEmpty ? stem : FilePath(bytes: accepted.joined(separator: "/".utf8))
    }

    /// Whether a name asks for facts, and the document has none of them. A fallback of the user's own counts as one.
    private static func lacksFacts(_ name: [Piece], in result: DocumentResult) -> Bool {
        var asksForFacts = false
        for case .place(let place, let fallback) in name {
            if place == .stem || fallback != nil { return false }
            guard place.tellsDocumentsApart else { continue }
            if value(place, of: result) != nil { return false }
            asksForFacts = true
        }
        return asksForFacts
    }

    private static func bytes(of piece: Piece, for result: DocumentResult, stem: FilePath) -> [UInt8] {
        switch piece {
        case .slash: Array("/".utf8)
        case .text(let text): Array(text.utf8)
        case .place(.folder, _): stem.parent.bytes
        case .place(.stem, _): stem.name.bytes
        case .place(let place, let fallback): Array((value(place, of: result) ?? fallback ?? place.fallback).utf8)
        }
    }

    private static func value(_ place: Place, of result: DocumentResult) -> String? {
        place.value(in: result).map(harmless).flatMap { $0.isEmpty ? nil : $0 }
    }

    private static func harmless(_ text: String) -> String {
        let words = text.unicodeScalars.split { PortableName.isUnfit($0) || $0.properties.isWhitespace }
        return String(String.UnicodeScalarView(words.joined(separator: " ".unicodeScalars).prefix(longestValue)))
            .trimmed
    }

    /// Without the dots that would hide it or lead upwards, and the dots and spaces that Windows refuses at its end.
    private static func acceptable(_ component: ArraySlice<UInt8>) -> [UInt8] {
        let start = PortableName.prefix(of: component.drop(while: ". ".utf8.contains), bytes: longestFolder)
        let name = PortableName.withoutEndingDots(start)
        return (PortableName.isDevice(name) ? Array("_".utf8) : []) + name
    }
}

extension NameTemplate {
    /// Reads a template such as `{type}/{date} {merchant}`.
    ///
    /// - Throws: A `PlatenError` if it has an unknown place, or leads out of the output folder.
    public init(_ text: String) throws {
        try self.init(text, fields: [])
    }

    /// Reads a template that may have places for the fields of `extract.fields` too.
    ///
    /// - Throws: A `PlatenError` if it has an unknown place, or leads out of the output folder.
    public init(_ text: String, fields: [FieldRule]) throws {
        do {
            try self.init(parsing: text, line: 0)
            try checkPlaces(ownFields: fields, line: 0)
        } catch let fault as SettingFault {
            throw PlatenError(.usage, "`export.name` \(fault.cause)", remedy: fault.remedy)
        }
    }

    /// People end a name with `.pdf`, which would then stand twice.
    private static func withoutExtension(_ text: String) -> String {
        let suffix = FilePath(text).suffix
        let isOutputs = OutputFormat.allCases.contains { $0.suffix == suffix || $0.rawValue == suffix }
        return isOutputs && !text.hasSuffix("/") ? String(text.dropLast(suffix.count + 1)) : text
    }

    /// Throws if a place stands for a field that is neither built in nor the pipeline's own.
    package func checkPlaces(ownFields: [FieldRule], line: Int) throws {
        let known = Place.names + ownFields.map(\.name)
        for case .place(.field(let name), _) in pieces where !known.contains(name) {
            guard !Place.identityFields.contains(name) else {
                throw SettingFault(
                    "cannot have `{\(name)}`, since the fields of identity papers stay out of names",
                    remedy: "use {stem}", line: line)
            }
            let fallback = "use \(known.joined(separator: ", ")), or one of `extract.fields`"
            throw SettingFault(
                "has no place `{\(name)}`", remedy: Spelling.advice(for: name, among: known, otherwise: fallback),
                line: line)
        }
    }

    /// Takes any word in braces for a field's name. `checkPlaces` tells whether there is such a field.
    package init(parsing typed: String, line: Int) throws {
        let text = Self.withoutExtension(typed)
        func fault(_ cause: String, _ remedy: String) -> SettingFault {
            SettingFault(cause, remedy: remedy, line: line)
        }
        var pieces: [Piece] = []
        for (index, part) in text.split(separator: "{", omittingEmptySubsequences: false).enumerated() {
            let halves = part.split(separator: "}", omittingEmptySubsequences: false)
            guard halves.count == (index == 0 ? 1 : 2) else {
                throw fault("has a brace without its partner", "write places as {date}")
            }
            if index > 0 {
                let words = halves[0].split(separator: "|", maxSplits: 1, omittingEmptySubsequences: false).map(
                    String.init)
                pieces.append(.place(Place(words[0]), fallback: words.dropFirst().first.map(Self.harmless)))
            }
            guard let literal = halves.last, !literal.isEmpty else { continue }
            if let unfit = literal.unicodeScalars.first(where: { $0 != "/" && PortableName.isUnfit($0) }) {
                throw fault(
                    "cannot hold `\(unfit.escaped(asASCII: false))`, which Windows shares refuse", "leave it out")
            }
            let names = literal.split(separator: "/", omittingEmptySubsequences: false)
            pieces += names.map { $0.isEmpty ? [] : [Piece.text(String($0))] }.joined(separator: [.slash])
        }
        guard !text.isEmpty, !text.hasPrefix("/"), !text.hasSuffix("/"), !text.split(separator: "/").contains("..")
        else {
            throw fault("must name a file below the output folder", "write it as \"{type}/{stem}\"")
        }
        self.init(text: text, pieces: pieces)
    }
}
