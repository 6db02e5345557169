import PlatenInterop
import PlatenModel

/// Sees that every colour is defined, by a profile of its own or by the document's output intent.
final class ColorAudit {
    private let findings: PDFAFindings
    /// The profile of an output intent that the document has, if it is fit for PDF/A.
    private let intent: (profile: PDFObject, space: String)?
    private var usesCMYK = false
    /// The pages and forms that draw in plain RGB, for which their resources could give a default.
    private var drawersOfRGB: [Int: PDFObject] = [:]
    /// Whether plain RGB occurs where no default reaches it.
    private var needsRGBIntent = false
    private var usesProfiledCMYK = false
    private var overprints = false
    private var usesNonzeroOverprintMode = false
    /// A hash of the alternate space and tint transform of each colorant, by its name.
    private var colorants: [String: Int] = [:]

    /// PDF/A's limit on the colorants of a DeviceN space.
    private static let mostColorants = 32
    private static let processColorants: Set = ["/Cyan", "/Magenta", "/Yellow", "/Black", "/None"]
    /// Deeper than colour spaces and their functions can sensibly nest.
    private static let deepest = 8
    private static let unknown = PDFAObstacle("it has colours of a kind that is not allowed")

    init(_ findings: PDFAFindings) throws {
        self.findings = findings
        let intents = findings.document.catalog["/OutputIntents"].items
        let profiles = (intents.filter { $0["/S"].name == "/GTS_PDFA1" } + intents).map { $0["/DestOutputProfile"] }
        intent = try profiles.compactMap { profile in
            try ProfileHeader(of: profile).flatMap { $0.isForOutput ? (profile, $0.space) : nil }
        }.first
    }

    /// Whether plain CMYK is defined where these resources apply.
    func definesCMYK(in resources: PDFObject?) -> Bool {
        intent?.space == "CMYK" || resources?["/ColorSpace"]["/DefaultCMYK"].isNull == false
    }

    /// - Parameter owner: The page or the form that draws in this space, where its default spaces apply.
    func examine(_ space: PDFObject, drawnBy owner: PDFObject? = nil, depth: Int = 0) throws {
        let parts = space.oneOrMore
        guard let family = parts.first?.name, depth < Self.deepest else { throw Self.unknown }
        if parts.count == 1 { return try examine(device: family, drawnBy: owner) }
        guard findings.isNew(space, as: "colours") else { return }
        switch (family, parts.count) {
        case ("/CalGray", 2), ("/CalRGB", 2), ("/Lab", 2): break
        case ("/ICCBased", 2): try examine(profile: parts[1])
        case ("/Indexed", 4), ("/Pattern", 2): try examine(parts[1], depth: depth + 1)
        case ("/Separation", 4): try examine(separation: parts, depth: depth)
        case ("/DeviceN", 4...5): try examine(deviceN: parts, depth: depth)
        default: throw Self.unknown
        }
    }

    func examine(device family: String, drawnBy owner: PDFObject?) throws {
        switch family {
        case "/DeviceGray", "/Pattern": break
        case "/DeviceRGB":
            guard let owner, let id = owner.id else { return needsRGBIntent = true }
            if owner["/Resources"]["/ColorSpace"]["/DefaultRGB"].isNull { drawersOfRGB[id] = owner }
        case "/DeviceCMYK":
            guard definesCMYK(in: owner?["/Resources"]) else { throw PDFAObstacle("it uses CMYK without a profile") }
            usesCMYK = true
        default: throw Self.unknown
        }
    }

    func examineOverprinting(in state: PDFObject) {
        overprints = overprints || state["/OP"].isTrue || state["/op"].isTrue
        usesNonzeroOverprintMode = usesNonzeroOverprintMode || state["/OPM"].integer ?? 0 != 0
    }

    private func examine(profile: PDFObject) throws {
        guard findings.isNew(profile, as: "profile") else { return }
        guard let header = try ProfileHeader(of: profile), header.isForInput else {
            throw PDFAObstacle("it has a colour profile of a kind that is not allowed")
        }
        usesProfiledCMYK = usesProfiledCMYK || header.space == "CMYK"
    }

    private func examine(separation parts: [PDFObject], depth: Int) throws {
        let name = parts[1].name ?? ""
        try SyntaxAudit.examine(shownName: name)
        try examine(parts[2], depth: depth + 1)
        var hasher = Hasher()
        for part in parts[2...] { try Self.hash(part, into: &hasher, depth: 0) }
        let look = hasher.finalize()
        guard colorants.updateValue(look, forKey: name) ?? look == look else {
            throw PDFAObstacle("it gives one ink two colours")
        }
    }

    private func examine(deviceN parts: [PDFObject], depth: Int) throws {
        let names = parts[1].items.compactMap(\.name)
        let attributes = parts.count > 4 ? parts[4] : findings.document.parse("null")
        for name in names + attributes["/Colorants"].keys { try SyntaxAudit.examine(shownName: name) }
        let defined = Self.processColorants.union(attributes["/Colorants"].keys)
        guard names.count <= Self.mostColorants, defined.isSuperset(of: names) else {
            throw PDFAObstacle("it mixes inks that it does not define")
        }
        for space in [parts[2]] + attributes["/Colorants"].values + [attributes["/Process"]["/ColorSpace"]]
        where !space.isNull {
            try examine(space, depth: depth + 1)
        }
    }

    /// Hashes what an object says, wherever its parts are stored.
    private static func hash(_ object: PDFObject, into hasher: inout Hasher, depth: Int) throws {
        guard depth < deepest else { throw unknown }
        let keys = object.keys.filter { !["/Length", "/Filter", "/DecodeParms"].contains($0) }
        let parts = object.items + keys.map { object[$0] }
        hasher.combine(parts.isEmpty ? [object.resolvedSyntax] : keys)
        if object.isStream { hasher.combine(try object.bytes()) }
        for part in parts { try hash(part, into: &hasher, depth: depth + 1) }
    }

    /// Chooses the output intent, now that all colours are known. The document's own stays where that is possible.
    func finish() throws {
        guard !(usesProfiledCMYK && overprints && usesNonzeroOverprintMode) else {
            throw PDFAObstacle("it overprints in a way that is not allowed")
        }
        let owners = drawersOfRGB.sorted { $0.key < $1.key }.map(\.value)
        let keepsIntent = intent?.space == "RGB " || (intent != nil && !needsRGBIntent)
        guard keepsIntent || !(usesCMYK && intent?.space == "CMYK") else {
            throw PDFAObstacle("it is made for a printing press, and uses RGB without a profile")
        }
        findings.mend { [document = findings.document, intent] in
            func sRGB() throws -> String { try document.addProfile(ColorProfile.sRGB(), channels: 3) }
            let kept = keepsIntent ? intent?.profile : nil
            if kept != nil, intent?.space != "RGB " {
                for owner in owners {
                    try owner.dictionary("/Resources").dictionary("/ColorSpace").set(
                        "/DefaultRGB", "[/ICCBased \(sRGB())]")
                }
            }
            try Self.setIntent(of: document, profile: kept?.description ?? sRGB(), isOwn: kept != nil)
        }
    }

    /// All intents of a document must have the same profile.
    private static func setIntent(of document: PDFDocument, profile: String, isOwn: Bool) {
        let kept = document.catalog["/OutputIntents"].items.filter { $0["/DestOutputProfile"].description == profile }
        for intent in kept { intent.remove("/DestOutputProfileRef") }
        var intents = kept.map(\.description)
        if !kept.contains(where: { $0["/S"].name == "/GTS_PDFA1" }) {
            let name = isOwn ? "Custom" : "sRGB"
            intents.append(
                "<< /Type /OutputIntent /S /GTS_PDFA1 /OutputConditionIdentifier (\(name)) /DestOutputProfile \(profile) >>"
            )
        }
        document.catalog.set("/OutputIntents", "[\(intents.joined(separator: " "))]")
    }
}

extension ProfileHeader {
    /// Nil unless the stream is a profile with as many channels as it says.
    fileprivate init?(of stream: PDFObject) throws {
        guard let header = try stream.soundData().flatMap(ProfileHeader.init), header.channels == stream["/N"].integer
        else { return nil }
        self = header
    }
}
