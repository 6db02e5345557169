/// What is asked of a scanner, and how each of SANE's drivers wants it said.
package struct ScannerOptions: Sendable {
    package enum Source: String, CaseIterable, Sendable {
        case flatbed, feeder, duplex
    }

    package enum Mode: String, CaseIterable, Sendable {
        case color, gray, bw
    }

    /// Nil takes the first that SANE finds.
    package var device: String?
    /// Nil takes the feeder if there is one.
    package var source: Source?
    package var mode = Mode.gray
    package var resolution = 300
    /// Further options of the driver, each as `NAME=VALUE`.
    package var others: [String] = []

    package init() {}

    /// The arguments for `scanimage`.
    ///
    /// - Parameter listing: What `scanimage -A` says of the device.
    package func arguments(for listing: String) throws -> [String] {
        var choices: [String: [String]] = [:]
        for line in listing.split(separator: "\n") where line.hasPrefix("    --") {
            let name = line.dropFirst(6).prefix { $0 != " " && $0 != "[" }
            choices[String(name)] = (line.dropFirst(6 + name.count).split(separator: " [").first ?? "").split(
                separator: "|"
            ).map(\.trimmed)
        }
        func option(_ name: String, like words: [String], unlike: [String] = []) -> [String]? {
            let fitting = words.lazy.compactMap { word in
                choices[name]?.first { choice in
                    choice.lowercased().contains(word) && !unlike.contains { choice.lowercased().contains($0) }
                }
            }
            return fitting.first.map { ["--\(name)=\($0)"] }
        }
        let feeder = option("source", like: ["adf", "feeder"], unlike: ["duplex", "back"])
        let bothSides = option("adf-mode", like: ["duplex"]) ?? choices["duplex"].map { _ in ["--duplex=yes"] }
        let source = source ?? (feeder == nil ? .flatbed : .feeder)
        let feeding =
            switch source {
            case .flatbed:
                (choices["source"] == nil ? [] : option("source", like: ["flatbed", "table", "normal"])).map {
                    $0 + ["--batch-count=1"]
                }
            case .feeder: feeder
            case .duplex: option("source", like: ["duplex"]) ?? bothSides.map { (feeder ?? []) + $0 }
            }
        let gray = option("mode", like: ["gray", "grey"], unlike: ["diffusion"])
        let tone =
            switch mode {
            case .color: option("mode", like: ["color", "colour"], unlike: ["lineart"])
            case .gray: choices["mode"] == nil ? [] : gray
            case .bw:
                option("mode", like: ["lineart", "binary", "black"], unlike: ["color"])
                    ?? (choices["depth"]?.contains("1") == true ? gray.map { $0 + ["--depth=1"] } : nil)
            }
        guard let feeding, let tone else {
            let (wanted, name) = feeding == nil ? (source.rawValue, "source") : (mode.rawValue, "mode")
            throw PlatenError(
                .usage, "this scanner has no \(name) `\(wanted)`",
                remedy: "it offers \((choices[name] ?? ["no choice"]).joined(separator: ", "))")
        }
        return feeding + tone + ["--resolution=\(resolution)"]
            + others.map {
                ($0.prefix { $0 != "=" }.count == 1 ? "-" + $0.replacing("=", with: "", maxReplacements: 1) : "--" + $0)
            }
    }
}
