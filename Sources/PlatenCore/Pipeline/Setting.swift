/// One key of a pipeline. The table of them yields parsing, printing and suggestions.
package struct Setting: Sendable {
    /// What a change to the setting changes.
    package enum Effect: Int, Sendable {
        /// The words that are found.
        case reading
        /// Only the files that are made of them.
        case appearance
        /// Neither.
        case handling
    }

    package let key: String
    package let effect: Effect
    let assign: @Sendable (inout Pipeline, SettingNode, FilePath) throws -> Void
    let text: @Sendable (Pipeline) -> String

    private init<Value>(
        _ key: String, _ path: any WritableKeyPath<Pipeline, Value> & Sendable, _ syntax: ValueSyntax<Value>,
        _ effect: Effect
    ) {
        self.key = key
        self.effect = effect
        assign = { pipeline, node, folder in pipeline[keyPath: path] = try syntax.read(node, folder) }
        text = { syntax.write($0[keyPath: path]) }
    }

    package static let all: [Setting] = [
        Setting("languages", \.languages, .list(of: .language), .reading),
        Setting("ingest.existing_text", \.ingest.existingText, .choice(), .reading),
        Setting("ingest.collate", \.ingest.collate, .flag, .appearance),
        Setting("ingest.split", \.ingest.split, .choice(), .reading),
        Setting("ingest.separator_text", \.ingest.separatorText, .text, .reading),
        Setting("ingest.barcodes", \.ingest.barcodes, .flag, .reading),
        Setting("ingest.pages", \.ingest.pages, .pages, .reading),
        Setting("ingest.password_file", \.ingest.passwordFile, .path, .handling),
        Setting("enhance.rotate", \.enhance.rotate, .flag, .reading),
        Setting("enhance.deskew", \.enhance.deskew, .flag, .reading),
        Setting("enhance.crop", \.enhance.crop, .flag, .reading),
        Setting("enhance.split_spreads", \.enhance.splitSpreads, .flag, .reading),
        Setting("enhance.drop_blank", \.enhance.dropBlank, .flag, .appearance),
        Setting("classify.type", \.classify.type, .autoOrChoice(), .reading),
        Setting("classify.tags", \.classify.tags, .tags, .appearance),
        Setting("recognize.strategy", \.recognize.strategy, .autoOrChoice(), .reading),
        Setting("recognize.engine", \.recognize.engine, .choice(), .reading),
        Setting("extract.date_order", \.extract.dateOrder, .autoOrChoice(), .appearance),
        Setting("extract.fields", \.extract.fields, .fields, .appearance),
        Setting("export.formats", \.export.formats, .list(of: .format), .handling),
        Setting("export.pdfa", \.export.pdfa, .flag, .appearance),
        Setting("export.images", \.export.images, .choice(), .appearance),
        Setting("export.quality", \.export.quality, .choice(), .appearance),
        Setting("export.merge", \.export.merge, .flag, .handling),
        Setting("export.name", \.export.name, .name, .appearance),
        Setting("originals.done", \.originals.done, .disposal(mayDelete: true), .handling),
        Setting("originals.failed", \.originals.failed, .disposal(mayDelete: false), .handling),
        Setting("hooks.done", \.hooks.done, .command, .handling),
        Setting("hooks.failed", \.hooks.failed, .command, .handling),
        Setting("hooks.seconds", \.hooks.seconds, .amount, .handling),
        Setting("assist.providers", \.assist.providers, .names, .handling),
        Setting("assist.seconds", \.assist.seconds, .amount, .handling),
        Setting("assist.characters", \.assist.characters, .count, .handling),
        Setting("assist.identity_papers", \.assist.sendsIdentityPapers, .flag, .handling),
        Setting("trials", \.trials, .trials, .handling),
        Setting("limits.megapixels", \.limits.megapixels, .amount, .handling),
        Setting("limits.file_megabytes", \.limits.fileMegabytes, .amount, .handling),
        Setting("limits.pages", \.limits.pages, .count, .handling),
        Setting("limits.page_seconds", \.limits.pageSeconds, .amount, .handling),
        Setting("limits.worker_megabytes", \.limits.workerMegabytes, .count, .handling),
    ]
}

extension Pipeline {
    /// The version of the pipeline file format.
    package static let formatVersion = 1

    /// Sets a key, or all the keys that `node` holds for a section. Relative paths start from `folder`.
    package mutating func assign(_ key: String, line: Int, _ node: SettingNode, folder: FilePath) throws {
        if key == "assist", case .null = node.content { return assist = Assist() }
        if key.hasPrefix("assist") { assist.isOn = true }
        if let setting = Setting.all.first(where: { $0.key == key }) {
            do {
                return try setting.assign(&self, node, folder)
            } catch var fault as SettingFault {
                fault.cause = "`\(key)` \(fault.cause)"
                throw fault
            }
        }
        guard let example = Setting.all.first(where: { $0.key.hasPrefix(key + ".") }) else {
            throw SettingFault("there is no key `\(key)`", remedy: Self.advice(forKey: key), line: line)
        }
        switch node.content {
        case .null:
            return
        case .map(let entries):
            for entry in entries {
                try assign("\(key).\(entry.key)", line: entry.line, entry.value, folder: folder)
            }
        case .text, .list:
            throw SettingFault(
                "`\(key)` is a section", remedy: "set one of its keys, such as `\(example.key)`", line: line)
        }
    }

    private static func advice(forKey key: String) -> String {
        let keys = Setting.all.map(\.key)
        let sections = keys.compactMap { $0.split(separator: ".").first.map(String.init) }
        let misplaced = keys.first { $0.split(separator: ".").last == key.split(separator: ".").last }
        return Spelling.advice(
            for: misplaced ?? key, among: keys + sections + ["extends", "version"],
            otherwise: "`platen pipelines show default` lists the keys")
    }

    /// A pipeline file that gives every key its value in this pipeline.
    public var yaml: String {
        var lines = ["version: \(Self.formatVersion)"]
        var section: Substring?
        for setting in Setting.all {
            let parts = setting.key.split(separator: ".")
            let isOff = parts[0] == "assist" && !assist.isOn
            if parts.count > 1, parts[0] != section { lines.append("\(parts[0]):\(isOff ? " null" : "")") }
            section = parts[0]
            if isOff { continue }
            lines.append("\(parts.count > 1 ? "  " + parts[1] : parts[0]): \(setting.text(self))")
        }
        return lines.joined(separator: "\n") + "\n"
    }

    /// The settings with one of the given effects that differ from their defaults. A key that a later version
    /// adds leaves this text, and so the hashes of stored work, as they are.
    package func changes(affecting effects: Setting.Effect...) -> String {
        Setting.all.filter { effects.contains($0.effect) && $0.text(self) != $0.text(Pipeline()) }
            .map { "\($0.key)=\($0.text(self))\n" }.sorted().joined() + (readsBarcodes ? "barcodes\n" : "")
            + (assist.isOn && effects.contains(.appearance) ? "assist\n" : "")
    }
}
