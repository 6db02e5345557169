import PlatenModel

/// Puts `ScannerOptions` into the words of one SANE driver.
///
/// Setting an option changes the ranges of others, and which of them are active. So they are set in the order in
/// which they depend on each other, and listed again after each step that changed one.
struct ScannerSetup {
    private let wanted: ScannerOptions
    private let list: ([String]) throws -> String
    private var listing: ScannerListing
    private var isListingStale = false
    private var arguments: [String] = []

    /// What drivers have in the names of their sources.
    private static let flatbedWords = ["flatbed", "table", "normal"]
    private static let feederWords = ["adf", "feeder"]
    private static let pageWidthNames = ["page-width", "pagewidth"]
    private static let pageHeightNames = ["page-height", "pageheight"]
    /// The scan area's left and top edge.
    private static let originNames = ["l", "t"]
    /// The scan area's width and height.
    private static let sizeNames = ["x", "y"]
    /// With these, some drivers take the scan area by a paper's name.
    private static let paperNames = ["scan-area", "paper-size", "quick-format"]

    /// A feeder may take sheets that are metres long, and fills up a shorter one to the length that was asked for.
    /// So one that cannot find a sheet's end is asked for the longest office paper of its width: Legal, which holds
    /// A4 and Letter, or Ledger, which holds A3.
    private static let legalLengthMillimeters = 355.6
    private static let ledgerLengthMillimeters = 431.8
    private static let ledgerWidthMillimeters = 279.4

    init(_ wanted: ScannerOptions, list: @escaping ([String]) throws -> String) throws {
        self.wanted = wanted
        self.list = list
        listing = ScannerListing(try list([]))
    }

    /// The arguments for `scanimage`.
    mutating func negotiate() throws -> [String] {
        let source = wanted.source ?? usualSource
        try select(source)
        try refreshListing()
        try select(wanted.mode)
        try refreshListing()
        set("resolution", to: "\(wanted.resolution)")

        // A button would be pressed at every listing, and `scanimage` has options of its own that no listing shows.
        let geometry = Self.pageWidthNames + Self.pageHeightNames + Self.originNames + Self.sizeNames
        let others = wanted.others.filter { !geometry.contains(Self.name(of: $0)) }
        let unlisted = others.filter { listing[Self.name(of: $0)]?.isButton ?? true }
        pass(others.filter { !unlisted.contains($0) })
        try refreshListing()

        let choosesArea = !isGiven(Self.paperNames)
        if choosesArea { setPageSize() }
        pass(given(Self.pageWidthNames + Self.pageHeightNames))
        try refreshListing()
        if choosesArea { setOrigin() }
        pass(given(Self.originNames))
        try refreshListing()
        if choosesArea { setSize(isFed: source != .flatbed) }
        pass(given(Self.sizeNames))

        return arguments + (source == .flatbed ? ["--batch-count=1"] : []) + unlisted.map(Self.argument)
    }

    // MARK: Source and mode

    private var feeder: String? { listing["source"]?.choice(like: Self.feederWords, unlike: ["duplex", "back"]) }

    private var usualSource: ScannerOptions.Source {
        let givenSource = given(["source"]).last?.lowercased() ?? ""
        return feeder == nil || Self.flatbedWords.contains { givenSource.contains($0) } ? .flatbed : .feeder
    }

    private mutating func select(_ source: ScannerOptions.Source) throws {
        let unsupported = unsupportedChoice(of: "source", source.rawValue)
        switch source {
        case .flatbed:
            guard let option = listing["source"], !option.choices.isEmpty else { return }
            if let flatbed = option.choice(like: Self.flatbedWords) { return set("source", to: flatbed) }
            guard !option.isSettable, feeder == nil else { throw unsupported }
        case .feeder:
            guard let feeder else { throw unsupported }
            set("source", to: feeder)
        case .duplex:
            if let duplex = listing["source"]?.choice(like: ["duplex"]) { return set("source", to: duplex) }
            if let feeder { set("source", to: feeder) }
            try refreshListing()
            if let duplex = listing["adf-mode"]?.choice(like: ["duplex"]) { return set("adf-mode", to: duplex) }
            guard listing["duplex"]?.isSettable == true else { throw unsupported }
            set("duplex", to: "yes")
        }
    }

    private mutating func select(_ mode: ScannerOptions.Mode) throws {
        let unsupported = unsupportedChoice(of: "mode", mode.rawValue)
        let option = listing["mode"]
        let gray = option?.choice(like: ["gray", "grey"], unlike: ["diffusion"])
        switch mode {
        case .color:
            guard let color = option?.choice(like: ["color", "colour"], unlike: ["lineart"]) else { throw unsupported }
            set("mode", to: color)
        case .gray:
            guard option?.isSettable == true else { return }
            guard let gray else { throw unsupported }
            set("mode", to: gray)
        case .bw:
            if let lineart = option?.choice(like: ["lineart", "binary", "black"], unlike: ["color"]) {
                return set("mode", to: lineart)
            }
            guard let gray else { throw unsupported }
            set("mode", to: gray)
            try refreshListing()
            guard listing["depth"]?.choices.contains("1") == true else { throw unsupported }
            set("depth", to: "1")
        }
    }

    private func unsupportedChoice(of name: String, _ value: String) -> PlatenError {
        let choices = listing[name]?.choices ?? []
        return PlatenError(
            .usage, "this scanner has no \(name) `\(value)`",
            remedy: "it offers \(choices.isEmpty ? "no choice" : choices.joined(separator: ", "))")
    }

    // MARK: Geometry

    /// Drivers that have a page size keep the scan area within it, and start out with Letter.
    private mutating func setPageSize() {
        let widthName = settable(Self.pageWidthNames)
        let widest = widthName.flatMap { listing[$0]?.range?.upperBound }
        // The page is centred in the feeder, so a wider one would move an area that the user has placed.
        if let widthName, let widest, !isGiven(Self.pageWidthNames + ["l", "x"]) { set(widthName, to: widest) }

        guard !isGiven(Self.pageHeightNames), let heightName = settable(Self.pageHeightNames),
            let height = listing[heightName], let longest = height.range?.upperBound
        else { return }
        if isGiven(["y"]) { return set(heightName, to: longest) }
        // Fujitsu's automatic length detection ends each image with its sheet.
        if !isGiven(["ald"]) { set("ald", to: "yes") }
        let findsEnd = isGiven(["ald"]) ? listing["ald"]?.value == "yes" : listing["ald"]?.isSettable == true
        set(heightName, to: findsEnd ? longest : Self.feedLength(height, longest: longest, width: widest))
    }

    private mutating func setOrigin() {
        for name in Self.originNames where !isGiven([name]) {
            if let edge = listing[name]?.range?.lowerBound { set(name, to: edge) }
        }
    }

    private mutating func setSize(isFed: Bool) {
        let widest = listing["x"]?.range?.upperBound
        if let widest, !isGiven(["x"]) { set("x", to: widest) }

        guard !isGiven(["y"]), let height = listing["y"], let longest = height.range?.upperBound else { return }
        let isBounded = !isFed || settable(Self.pageHeightNames) != nil
        set("y", to: isBounded ? longest : Self.feedLength(height, longest: longest, width: widest))
    }

    /// The length to ask of a feeder that cannot find a sheet's end. It is never less than the driver would
    /// scan by itself.
    private static func feedLength(_ height: ScannerListing.Option, longest: Double, width: Double?) -> Double {
        guard height.isInMillimeters else { return longest }
        let paper = (width ?? 0) >= ledgerWidthMillimeters ? ledgerLengthMillimeters : legalLengthMillimeters
        return min(longest, max(paper, height.value.flatMap(Double.init) ?? 0))
    }

    // MARK: Arguments

    private mutating func refreshListing() throws {
        guard isListingStale else { return }
        listing = ScannerListing(try list(arguments))
        isListingStale = false
    }

    private func settable(_ names: [String]) -> String? { names.first { listing[$0]?.isSettable == true } }

    /// An option that is absent or inactive is left alone, since `scanimage` would refuse the whole scan.
    private mutating func set(_ name: String, to value: String) {
        guard let option = listing[name], option.isSettable else { return }
        arguments.append(Self.argument("\(name)=\(value)"))
        if option.value != value { isListingStale = true }
    }

    /// `scanimage` lists six digits, which for a sheet's size is three places.
    private mutating func set(_ name: String, to number: Double) { set(name, to: number.decimal(places: 3)) }

    private mutating func pass(_ settings: [String]) {
        arguments += settings.map(Self.argument)
        if !settings.isEmpty { isListingStale = true }
    }

    /// The user's settings of these options.
    private func given(_ names: [String]) -> [String] { wanted.others.filter { names.contains(Self.name(of: $0)) } }

    private func isGiven(_ names: [String]) -> Bool { !given(names).isEmpty }

    private static func name(of setting: String) -> String { String(setting.prefix { $0 != "=" }) }

    private static func argument(_ setting: String) -> String {
        name(of: setting).count == 1 ? "-" + setting.replacing("=", with: "", maxReplacements: 1) : "--" + setting
    }
}
