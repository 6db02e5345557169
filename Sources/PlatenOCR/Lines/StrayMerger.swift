import PlatenImaging
import PlatenModel

/// Quotation marks, halves of letters, and letters that touch the next line's make lines of their own. This merges
/// each such stray into the longer lines that it lies in.
struct StrayMerger {
    let letterHeight: Int

    /// In letter heights. Several marks with this ascent are text, and no pieces.
    private static let leastAscentOfText = 0.85
    /// What is left of a frame or a signature can make a huge region, and real lines lie in it. So text is not merged
    /// into a region with more than this many times its ascent.
    private static let largestHostOfText = 1.6
    /// Up to this many marks are less surely text, and are merged into a larger region than that.
    private static let longestShortStray = 3
    private static let largestHostOfShortText = 2.2
    /// A stray with more than this many times its host's ascent spans two lines.
    private static let tallStray = 1.5
    /// A line must accept this share of the marks of a stray that is not tall.
    private static let leastAcceptedShare = Ratio(2, 3)
    /// Past the end of a line, one accepted mark is enough for a stray of this many, such as a quotation mark.
    private static let longestPunctuation = 2
    /// Only a line of this many letters is sure enough of its size to take its part of a tall stray.
    private static let leastLettersInHostOfTallStray = 6
    /// In the host's ascents: letters of two lines that touch are lower than this, are nearer to the host than this,
    /// and share more than this of its rows.
    private static let tallestStray = 3.6
    private static let farthestTallStray = 0.3
    private static let leastOverlapOfTallStray = 0.5

    /// The lines that are no strays, the largest first.
    func mergingStrays(among lines: [TextLineRegion]) -> [TextLineRegion] {
        func size(_ line: TextLineRegion) -> Int { line.letters.count * Int(line.ascent + 1) }
        var kept: [TextLineRegion] = []
        var index = RowIndex(step: letterHeight)
        for line in lines.sorted(by: { size($0) > size($1) }) {
            let hosts = index.indices(from: line.box.top, to: line.box.bottom).filter { isStray(line, in: kept[$0]) }
            for host in hosts { kept[host].attach(line.letters) }
            guard hosts.isEmpty else { continue }
            index.insert(kept.count, at: line.boxWithAccents)
            kept.append(line)
        }
        return kept
    }

    private func isStray(_ stray: TextLineRegion, in host: TextLineRegion) -> Bool {
        let reach = host.box.expanded(x: Int(host.ascent), y: 0)
        guard stray.box.left < reach.right, stray.box.right > reach.left, !isText(stray, within: host) else {
            return false
        }
        if stray.ascent > Self.tallStray * host.ascent { return Self.isSharedLetter(stray, of: host) }
        let accepted = stray.letters.count(where: host.accepts)
        let isPastEnd = stray.box.left < reach.left || stray.box.right > reach.right
        return accepted >= Self.leastAcceptedShare * stray.letters.count
            || (isPastEnd && stray.letters.count <= Self.longestPunctuation && accepted > 0)
    }

    /// Whether a region is a real line inside a much larger one.
    private func isText(_ region: TextLineRegion, within host: TextLineRegion) -> Bool {
        guard region.letters.count > 1, region.ascent >= Self.leastAscentOfText * Double(letterHeight) else {
            return false
        }
        let largestHost =
            region.letters.count > Self.longestShortStray ? Self.largestHostOfText : Self.largestHostOfShortText
        return host.ascent > largestHost * region.ascent
    }

    /// Whether a tall stray is a letter of the host that touches one of the next line.
    private static func isSharedLetter(_ stray: TextLineRegion, of host: TextLineRegion) -> Bool {
        guard stray.letters.count <= longestShortStray, host.letters.count >= leastLettersInHostOfTallStray,
            Double(stray.box.height) < tallestStray * host.ascent,
            host.distance(to: stray.box) < farthestTallStray * host.ascent
        else { return false }
        let overlap = stray.box.rows.overlap(with: host.body(at: Int(stray.box.center.x)))
        return overlap > leastOverlapOfTallStray * host.ascent
    }
}
