import PlatenInterop

/// Goes through the operators of one page, form, pattern or glyph.
struct ContentAudit {
    private let stream: PDFObject
    /// What has its resources. PDF/A lets nothing inherit them.
    private let owner: PDFObject
    private unowned let graphics: GraphicsAudit
    private var text: GraphicsAudit.TextState
    private var saved: [GraphicsAudit.TextState] = []
    private var operands: [ContentToken] = []

    /// PDF/A's limit on saved graphics states (ISO 19005-2, 6.1.13).
    private static let deepestNesting = 28
    /// The text rendering mode that paints nothing.
    private static let invisibleMode = 3.0

    /// The operators of ISO 32000-1 that no rule of PDF/A is about.
    private static let harmless = Set(
        """
        w J j M d i cm m l c v y h re S s f F f* B B* b b* n W W* BT ET Tc Tw Tz TL Ts Td TD Tm T* d0 d1 SC sc G g \
        BI EI MP BMC EMC BX EX
        """.split(separator: " ").map(String.init))
    /// What an inline image may write for short.
    private static let abbreviations = [
        "/F": "/Filter", "/CS": "/ColorSpace", "/BPC": "/BitsPerComponent", "/G": "/DeviceGray", "/RGB": "/DeviceRGB",
        "/CMYK": "/DeviceCMYK", "/AHx": "/ASCIIHexDecode", "/A85": "/ASCII85Decode", "/Fl": "/FlateDecode",
        "/RL": "/RunLengthDecode", "/CCF": "/CCITTFaxDecode", "/DCT": "/DCTDecode",
    ]
    private static let faulty = PDFAObstacle("a page is drawn with instructions that are unknown or faulty")

    init(stream: PDFObject, owner: PDFObject, graphics: GraphicsAudit, text: GraphicsAudit.TextState) {
        self.stream = stream
        self.owner = owner
        self.graphics = graphics
        self.text = text
    }

    mutating func examine() throws {
        var isInImage = false
        try stream.forEachToken { token in
            switch token {
            case .operator(let name):
                try perform(name)
                operands.removeAll(keepingCapacity: true)
                isInImage = name == "ID"
                return
            case .number(let number, let isInteger): try SyntaxAudit.examine(number: number, isInteger: isInteger)
            case .name(let name): try SyntaxAudit.examine(name: name)
            case .string(_, isPadded: true): throw Self.faulty
            case .string(let bytes, _): try SyntaxAudit.examine(string: bytes)
            case .data: guard isInImage else { throw Self.faulty }
            case .keyword: break
            }
            operands.append(token)
        }
    }

    private mutating func perform(_ name: String) throws {
        switch name {
        case _ where Self.harmless.contains(name): break
        case "q":
            saved.append(text)
            guard saved.count <= Self.deepestNesting else { throw PDFAObstacle("its drawing is nested too deeply") }
        case "Q": text = saved.popLast() ?? text
        case "Tf": text.font = try graphics.audit(ofFont: resource("/Font", operands.first))
        case "Tr": text.isInvisible = operands.last?.number == Self.invisibleMode
        case "Tj", "TJ", "'", "\"": try showText()
        case "rg", "RG": try graphics.colors.examine(device: "/DeviceRGB", drawnBy: owner)
        case "k", "K": try graphics.colors.examine(device: "/DeviceCMYK", drawnBy: owner)
        case "cs", "CS": try examine(space: operands.last)
        case "scn", "SCN":
            if operands.last?.name != nil { try graphics.examine(pattern: resource("/Pattern", operands.last)) }
        case "sh": try graphics.colors.examine(resource("/Shading", operands.last)["/ColorSpace"])
        case "Do": try graphics.examine(externalObject: resource("/XObject", operands.last), drawnBy: owner, text: text)
        case "gs":
            let state = try resource("/ExtGState", operands.last)
            try graphics.examine(state: state)
            if let font = state["/Font"].items.first { text.font = try graphics.audit(ofFont: font) }
        case "ri": guard ImageAudit.renderingIntents.contains(operands.last?.name ?? "") else { throw Self.faulty }
        case "BDC", "DP": if operands.last?.name != nil { _ = try resource("/Properties", operands.last) }
        case "ID": try examineInlineImage()
        default: throw Self.faulty
        }
    }

    private func resource(_ kind: String, _ operand: ContentToken?) throws -> PDFObject {
        guard let object = operand?.name.map({ owner["/Resources"][kind][$0] }), !object.isNull else {
            throw PDFAObstacle("a page uses a font, an image or a colour that it does not list")
        }
        return object
    }

    private func showText() throws {
        guard let font = text.font else { throw Self.faulty }
        try font.show(operands.flatMap(\.bytes), isInvisible: text.isInvisible)
    }

    private func examine(space operand: ContentToken?) throws {
        if let name = operand?.name, name.hasPrefix("/Device") || name == "/Pattern" {
            return try graphics.colors.examine(device: name, drawnBy: owner)
        }
        try graphics.colors.examine(resource("/ColorSpace", operand), drawnBy: owner)
    }

    private func examineInlineImage() throws {
        let entries = try inlineEntries()
        for (key, value) in entries {
            let names = value.compactMap(\.name).map { Self.abbreviations[$0] ?? $0 }
            let isAllowed: Bool
            switch Self.abbreviations[key] ?? key {
            case "/Filter":
                isAllowed = SyntaxAudit.allowedFilters.subtracting(["/JPXDecode", "/JBIG2Decode"]).isSuperset(of: names)
            case "/I", "/Interpolate": isAllowed = value.first?.keyword == "false"
            case "/Intent": isAllowed = ImageAudit.renderingIntents.isSuperset(of: names)
            case "/BitsPerComponent": isAllowed = ImageAudit.depths.contains { Double($0) == value.first?.number }
            case "/ColorSpace":
                let base = names.drop { $0 == "/I" || $0 == "/Indexed" }
                isAllowed = base.count == 1
                if let name = base.first { try examine(space: .name(name)) }
            case "/IM", "/ImageMask":
                let depth = entries.first { ["/BPC", "/BitsPerComponent"].contains($0.key) }
                isAllowed = value.first?.keyword == "false" || depth?.value.first?.number ?? 1 == 1
            default: isAllowed = true
            }
            guard isAllowed else { throw ImageAudit.unknown }
        }
    }

    /// The operands as keys, each with the tokens of its value.
    private func inlineEntries() throws -> [(key: String, value: [ContentToken])] {
        var entries: [(key: String, value: [ContentToken])] = []
        var depth = 0
        for token in operands {
            if depth == 0, entries.last?.value.isEmpty != true {
                guard let key = token.name else { throw Self.faulty }
                entries.append((key, []))
            } else {
                entries[entries.count - 1].value.append(token)
                depth += ["[": 1, "<<": 1, "]": -1, ">>": -1][token.keyword] ?? 0
            }
        }
        return entries
    }
}

extension ContentToken {
    fileprivate var name: String? { if case .name(let name) = self { name } else { nil } }
    fileprivate var number: Double? { if case .number(let number, _) = self { number } else { nil } }
    fileprivate var bytes: [UInt8] { if case .string(let bytes, _) = self { bytes } else { [] } }
    fileprivate var keyword: String? { if case .keyword(let word) = self { word } else { nil } }
}
