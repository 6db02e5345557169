import PlatenInterop
import PlatenModel

/// Reads the table of words that `pdftotext -tsv` prints.
enum WordTable {
    /// Boxes are given in hundredths of a unit of user space, from the top left of the page as shown.
    static let precision = 100.0

    /// The lines of each page that the table names, by page number.
    static func lines(in table: [UInt8]) -> [Int: [Line]] {
        var pages: [Int: [Line]] = [:]
        var (words, place, paragraph) = ([Word](), [Int](), 0)
        func endLine() {
            guard let page = place.first, let line = Line(words: inLogicalOrder(words), paragraph: paragraph) else {
                return
            }
            pages[page, default: []].append(line)
            words = []
        }
        for row in table.split(separator: UInt8(ascii: "\n")) {
            let cells = row.split(separator: UInt8(ascii: "\t"), maxSplits: 11).map {
                String(decoding: $0, as: UTF8.self)
            }
            guard cells.count == 12, cells[0] == "5" else { continue }
            let (newPlace, edges) = (cells[1...4].compactMap { Int($0) }, cells[6...9].compactMap { Double($0) })
            guard newPlace.count == 4, let origin = Rectangle(edges: edges), origin.area.isFinite else { continue }
            if newPlace != place { endLine() }
            if newPlace.prefix(3) != place.prefix(3) { paragraph = newPlace.first == place.first ? paragraph + 1 : 0 }
            place = newPlace
            let bounds = Rectangle(edges[0], edges[1], edges[0] + edges[2], edges[1] + edges[3])
            words.append(
                Word(cells[11], box: Transform.scale(precision).apply(to: bounds).box, confidence: 1, isExisting: true))
        }
        endLine()
        return pages
    }

    /// The table lists words and their letters from left to right, whatever the script.
    private static func inLogicalOrder(_ words: [Word]) -> [Word] {
        let rightToLeft = words.count { $0.text.unicodeScalars.contains(where: Bidi.isRightToLeft) }
        guard rightToLeft > 0 else { return words }
        let turned = words.map { word in
            var word = word
            let scalars = Array(word.text.unicodeScalars)
            word.text = String(String.UnicodeScalarView(Bidi.logical(fromVisual: scalars)))
            return word
        }
        return rightToLeft * 2 > words.count ? turned.reversed() : turned
    }
}
