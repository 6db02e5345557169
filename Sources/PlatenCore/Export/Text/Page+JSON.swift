extension Page {
    /// The page as it stands in the result file. It is what `Codable` would write, with the keys in an order for
    /// people. `JSONEncoder` takes longer over a page's words than Poppler takes to find them.
    package var json: [UInt8] {
        var text = """
            \(Self.numbers(number, sourcePage))"width":\(width),"height":\(height),"dpi":\(dpi.decimal(places: 3)),\
            "rotation":\(rotation),"skew":\(skew.decimal(places: 3)),"cropped":\(cropped),"blank":\(blank),\
            "type":"\(type.rawValue)","typeConfidence":\(typeConfidence.decimal(places: 3)),\
            "typeReasons":\(typeReasons.json),"strategy":"\(strategy.rawValue)","engine":\(engine.json),\
            "confidence":\(confidence.decimal(places: 3)),"warnings":\(warnings.json),\
            "barcodes":[\(barcodes.map(\.json).joined(separator: ","))],"lines":[
            """
        for (index, line) in lines.enumerated() {
            text += #"\#(index > 0 ? "," : ""){"text":\#(line.text.json),"box":\#(line.box.json),"#
            text += #""baseline":\#(line.baseline),"paragraph":\#(line.paragraph),"words":["#
            text += line.words.map(\.json).joined(separator: ",") + "]}"
        }
        return Array((text + "]}").utf8)
    }

    private static func numbers(_ number: Int, _ sourcePage: Int) -> String {
        #"{"number":\#(number),"sourcePage":\#(sourcePage),"#
    }

    /// A page's JSON with other numbers, which are known only once its document is.
    package static func json(_ json: [UInt8], number: Int, sourcePage: Int) -> [UInt8] {
        Array(numbers(number, sourcePage).utf8) + (json.split(separator: UInt8(ascii: ","), maxSplits: 2).last ?? [])
    }
}

extension Barcode {
    fileprivate var json: String { #"{"kind":\#(kind.json),"text":\#(text.json),"box":\#(box.json)}"# }
}

extension [String] {
    fileprivate var json: String { "[\(map(\.json).joined(separator: ","))]" }
}

extension Word {
    fileprivate var json: String {
        let origin = existing == true ? #","existing":true"# : ""
        return #"{"text":\#(text.json),"box":\#(box.json),"confidence":\#(confidence.decimal(places: 3))\#(origin)}"#
    }
}

extension Box {
    fileprivate var json: String { "[\(left),\(top),\(right),\(bottom)]" }
}
