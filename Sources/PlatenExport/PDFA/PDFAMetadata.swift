import PlatenModel

/// The XMP packet of a PDF/A-2b file.
enum PDFAMetadata {
    /// The keys of the Info dictionary that XMP must repeat, with their properties and how those are wrapped.
    private static let properties: [(key: String, name: String, container: String?)] = [
        ("/Title", "dc:title", "rdf:Alt"), ("/Author", "dc:creator", "rdf:Seq"),
        ("/Subject", "dc:description", "rdf:Alt"),
        ("/Keywords", "pdf:Keywords", nil), ("/Producer", "pdf:Producer", nil), ("/Creator", "xmp:CreatorTool", nil),
        ("/CreationDate", "xmp:CreateDate", nil), ("/ModDate", "xmp:ModifyDate", nil),
    ]

    /// The packet that repeats an Info dictionary. `info` gives the text for a key.
    static func packet(info: (String) -> String?) -> [UInt8] {
        let elements = properties.compactMap { key, name, container -> String? in
            guard let text = key.hasSuffix("Date") ? info(key).flatMap(Timestamp.init(pdf:))?.iso8601 : info(key) else {
                return nil
            }
            let language = container == "rdf:Alt" ? #" xml:lang="x-default""# : ""
            let value =
                container.map { "<\($0)><rdf:li\(language)>\(text.xmlEscaped)</rdf:li></\($0)>" } ?? text.xmlEscaped
            return "<\(name)>\(value)</\(name)>\n"
        }
        let text = """
            <?xpacket begin="\u{FEFF}" id="W5M0MpCehiHzreSzNTczkc9d"?>
            <x:xmpmeta xmlns:x="adobe:ns:meta/">
            <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
            <rdf:Description rdf:about="" xmlns:pdfaid="http://www.aiim.org/pdfa/ns/id/"
             xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
             xmlns:xmp="http://ns.adobe.com/xap/1.0/">
            <pdfaid:part>2</pdfaid:part>
            <pdfaid:conformance>B</pdfaid:conformance>
            \(elements.joined())</rdf:Description>
            </rdf:RDF>
            </x:xmpmeta>
            <?xpacket end="w"?>
            """
        return Array(text.utf8)
    }
}
