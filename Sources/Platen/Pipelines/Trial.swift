package import PlatenModel

/// Other settings for a share of the documents, until a day.
package struct Trial: Hashable, Sendable, Codable {
    package let name: String
    let percent: Double
    /// Its last day, in UTC.
    let until: Day
    /// Keys, with their values as a pipeline file has them.
    let settings: [String: String]

    /// Keys that start with one of these may be tried. The others say where files go, or which pages there are.
    private static let triable = [
        "languages", "enhance.", "classify.", "recognize.", "extract.", "export.pdfa", "export.images",
        "export.quality",
    ]
    private static let example = "- {name: quick, percent: 10, until: 2030-01-31, set: {recognize.strategy: fast}}"

    fileprivate init(_ node: SettingNode, folder: FilePath) throws {
        let keys = ["name", "percent", "until", "set"]
        let entries = Dictionary(try node.entries(shortFor: "name", among: keys).map { ($0.key, $0.value) }) {
            _, last in last
        }
        func value(_ key: String) throws -> SettingNode {
            guard let value = entries[key] else {
                throw SettingFault("lacks `\(key)`", remedy: "write each as `\(Self.example)`", line: node.line)
            }
            return value
        }
        name = try ValueSyntax<String>.text.read(value("name"), folder)
        let share = try value("percent")
        percent = try ValueSyntax<Double>.amount.read(
            SettingNode(.text(share.text().filter { $0 != "%" }), line: share.line), folder)
        guard let day = try Day(iso: value("until").text()) else {
            throw SettingFault(
                "has an `until` that is no day", remedy: "write it as YYYY-MM-DD", line: try value("until").line)
        }
        until = day
        settings = try Self.settings(in: value("set"), under: "", folder: folder)
    }

    /// Keys may be written with dots or as sections.
    private static func settings(in node: SettingNode, under section: String, folder: FilePath) throws -> [String:
        String]
    {
        guard case .map(let entries) = node.content, !entries.isEmpty else {
            throw SettingFault("has a `set` without keys", remedy: "write each as `\(example)`", line: node.line)
        }
        var settings = [String: String]()
        var pipeline = Pipeline()
        for entry in entries {
            let key = section + entry.key
            try pipeline.assign(key, line: entry.line, entry.value, folder: folder)
            guard let setting = Setting.all.first(where: { $0.key == key }) else {
                settings.merge(try Self.settings(in: entry.value, under: key + ".", folder: folder)) { _, last in last }
                continue
            }
            guard triable.contains(where: key.hasPrefix) else {
                throw SettingFault(
                    "cannot try `\(key)`", remedy: "try keys that change how pages are read or stored", line: entry.line
                )
            }
            settings[key] = setting.text(pipeline)
        }
        return settings
    }
}

extension [Trial] {
    /// Each trial has its own stretch of the hashes, which stays its own when another expires.
    package func trial(for sha256: String, on today: Day) -> Trial? {
        var place = Double(UInt32(sha256.prefix(8), radix: 16) ?? 0) / (Double(UInt32.max) + 1) * 100
        let chosen = first { trial in
            place -= trial.percent
            return place < 0
        }
        return chosen.flatMap { $0.until < today ? nil : $0 }
    }
}

extension ValueSyntax<[Trial]> {
    /// Thirds that are written with three decimals may add up to a little more than the whole.
    private static let roundingSlack = 0.001

    static let trials = Self { node, folder in
        let nodes: [SettingNode] =
            switch node.content {
            case .null: []
            case .list(let items): items
            case .map, .text: [node]
            }
        let trials = try nodes.map { try Trial($0, folder: folder) }
        guard trials.map(\.name).uniqued.count == trials.count else {
            throw SettingFault("has one name twice", remedy: "give each its own", line: node.line)
        }
        guard trials.reduce(0, { $0 + $1.percent }) <= 100 + roundingSlack else {
            throw SettingFault("add up to more than 100 percent", remedy: "lower one", line: node.line)
        }
        return trials
    } write: { trials in
        let items = trials.map { trial in
            flow([
                ("name", trial.name.json), ("percent", trial.percent.decimal(places: 3)), ("until", "\(trial.until)"),
                ("set", flow(trial.settings.sorted { $0.key < $1.key }.map { ($0, $1) })),
            ])
        }
        return "[\(items.joined(separator: ", "))]"
    }
}
