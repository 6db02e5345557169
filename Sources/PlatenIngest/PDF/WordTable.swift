import PlatenInterop
import PlatenModel

/// Reads the table of words that `pdftotext -tsv` prints.
enum WordTable {
    /// Boxes are given in hundredths of a unit of user space, from the top left of the page as shown.
    static let precision = 100.0

    /// The columns of the table.
    private enum Column {
        static let level = 0
        /// The numbers of the page, the paragraph, the block and the line.
        static let place = 1...4
        /// Left, top, width and height.
        static let bounds = 6...9
        static let text = 11
    }

    /// The level of the rows that are words. The others are pages, blocks and lines.
    private static let wordLevel = "5"

    /// The lines of each page that the table names, by page number.
    static func lines(in table: [UInt8]) -> [Int: [Line]] {
        var pages: [Int: [Line]] = [:]
        var words: [Word] = []
        var place: [Int] = []
        var paragraph = 0
        func endLine() {
            guard let page = place.first, let line = Line(words: inLogicalOrder(words), paragraph: paragraph) else {
                return
            }
            pages[page, default: []].append(line)
            words = []
        }
        for row in table.split(separator: UInt8(ascii: "\n")) {
            let cells = row.split(separator: UInt8(ascii: "\t"), maxSplits: Column.text).map {
                String(decoding: $0, as: UTF8.self)
            }
            guard cells.count == Column.text + 1, cells[Column.level] == wordLevel else { continue }
            let newPlace = cells[Column.place].compactMap { Int($0) }
            let edges = cells[Column.bounds].compactMap { Double($0) }
            guard newPlace.count == Column.place.count, let origin = Rectangle(edges: edges), origin.area.isFinite
            else { continue }
            if newPlace != place { endLine() }
            let startsBlock = newPlace.prefix(3) != place.prefix(3)
            let startsPage = newPlace.first != place.first
            if startsBlock { paragraph = startsPage ? 0 : paragraph + 1 }
            place = newPlace
            let bounds = Rectangle(edges[0], edges[1], edges[0] + edges[2], edges[1] + edges[3])
            let box = Transform.scale(precision).apply(to: bounds).box
            words.append(Word(cells[Column.text], box: box, confidence: 1, isExisting: true))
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
