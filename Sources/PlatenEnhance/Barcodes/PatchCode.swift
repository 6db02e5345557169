import PlatenImaging
import PlatenModel

/// Finds Kodak's Patch T: four long bars that are narrow and wide in turn. Upside down it is Patch 3, so that counts
/// too. The bars are known by their proportions, which hold along any line that crosses them.
struct PatchCode {
    private let gray: Raster
    private let threshold: Int

    /// The bars and the spaces between them, in widths of a narrow bar.
    private static let pattern = [1, 1, 2.5, 1, 1, 1, 2.5]
    private static let patternWidth = 10.0
    private static let barCount = 4
    /// In widths of a narrow bar. Toner spreads, and sheets are copied from copies.
    private static let tolerance = 0.5
    /// In widths of a narrow bar. No space inside another barcode is this wide.
    private static let quietZone = 4.5
    /// As shares of the sheet's width. The four bars take 20 mm, on anything from a card to a poster.
    private static let codeWidths = 0.03...0.4
    /// As a share of the sheet's width. Ink or paper that is shorter than this is dust.
    private static let largestSpeck = 0.0015
    /// So many lines are laid across the sheet's width, about one to the millimetre.
    private static let linesAcross = 200
    /// A streak or a fold may spoil this many lines in a row.
    private static let mostSpoiledLines = 3
    /// The bars are darker than this share of the paper's level.
    private static let inkLevel = 0.6
    /// The paper's level is at this quantile, since the bars may cover much of a small sheet.
    private static let paperQuantile = 0.75

    static func find(in gray: Raster) -> Barcode? {
        let paper = Histogram(gray).quantile(paperQuantile)
        let finder = PatchCode(gray: gray, threshold: Int(Double(paper) * inkLevel))
        let box = finder.bars(alongColumns: false) ?? finder.bars(alongColumns: true)
        return box.map { Barcode(kind: "PATCH", text: "PATCHT", box: $0) }
    }

    /// Where neighbouring lines cross the pattern.
    private struct Track {
        let firstLine: Int
        var lastLine: Int
        var last: Range<Int>
        var extent: Range<Int>
    }

    /// The box of the first bars that are at least as long as the code is wide.
    private func bars(alongColumns: Bool) -> Box? {
        let step = max(1, gray.size.shorterSide / Self.linesAcross)
        var tracks: [Track] = []
        for line in stride(from: 0, to: alongColumns ? gray.width : gray.height, by: step) {
            for crossing in crossings(on: line, isColumn: alongColumns) {
                let index = tracks.lastIndex {
                    let distance = line - $0.lastLine
                    return distance <= (Self.mostSpoiledLines + 1) * step
                        && abs(crossing.lowerBound - $0.last.lowerBound) <= distance + step
                }
                guard let index else {
                    tracks.append(Track(firstLine: line, lastLine: line, last: crossing, extent: crossing))
                    continue
                }
                let extent = tracks[index].extent
                tracks[index].lastLine = line
                tracks[index].last = crossing
                tracks[index].extent =
                    min(extent.lowerBound, crossing.lowerBound)..<max(extent.upperBound, crossing.upperBound)
            }
        }
        guard let track = tracks.first(where: { $0.lastLine - $0.firstLine >= $0.last.count }) else { return nil }
        let across = track.extent
        return alongColumns
            ? Box(left: track.firstLine, top: across.lowerBound, right: track.lastLine + 1, bottom: across.upperBound)
            : Box(left: across.lowerBound, top: track.firstLine, right: across.upperBound, bottom: track.lastLine + 1)
    }

    private func crossings(on line: Int, isColumn: Bool) -> [Range<Int>] {
        let runs = inkRuns(on: line, isColumn: isColumn)
        return runs.indices.dropLast(Self.barCount - 1).compactMap { first in
            let bars = runs[first..<first + Self.barCount]
            let whole = runs[first].lowerBound..<runs[bars.endIndex - 1].upperBound
            guard Self.codeWidths.contains(Double(whole.count) / Double(gray.size.shorterSide)) else { return nil }
            let unit = Double(whole.count) / Self.patternWidth
            let before = first > 0 ? whole.lowerBound - runs[first - 1].upperBound : Int.max
            let after = bars.endIndex < runs.count ? runs[bars.endIndex].lowerBound - whole.upperBound : Int.max
            guard Double(min(before, after)) >= Self.quietZone * unit else { return nil }
            let edges = bars.flatMap { [$0.lowerBound, $0.upperBound] }
            let widths = zip(edges, edges.dropFirst()).map { Double($1 - $0) / unit }
            return Self.matches(widths) || Self.matches(widths.reversed()) ? whole : nil
        }
    }

    private static func matches(_ widths: [Double]) -> Bool {
        zip(widths, pattern).allSatisfy { abs($0 - $1) <= tolerance }
    }

    /// The ink along a row or a column, without dust and without the scanner's borders at its ends.
    private func inkRuns(on line: Int, isColumn: Bool) -> [Range<Int>] {
        let length = isColumn ? gray.height : gray.width
        let origin = isColumn ? line : line * gray.width
        let pitch = isColumn ? gray.width : 1
        let speck = Int(Double(gray.size.shorterSide) * Self.largestSpeck)
        var runs: [Range<Int>] = []
        for place in 0..<length where gray.bytes[origin + place * pitch] < threshold {
            if let last = runs.last, place - last.upperBound <= speck {
                runs[runs.count - 1] = last.lowerBound..<place + 1
            } else {
                runs.append(place..<place + 1)
            }
        }
        return runs.filter { $0.count > speck && $0.lowerBound > 0 && $0.upperBound < length }
    }
}
