/// Text that runs along the page.
package protocol LevelText {
    var box: Box { get }
    var baseline: Int { get }
}

extension Line: LevelText {}

extension LevelText {
    fileprivate var middle: Int { (box.top + baseline) / 2 }

    /// Whether the two share most of the rows between the lower one's top and its baseline.
    package func isLevel(with other: some LevelText) -> Bool {
        2 * (min(baseline, other.baseline) - max(box.top, other.box.top))
            > min(baseline - box.top, other.baseline - other.box.top)
    }
}

extension Array where Element: LevelText {
    /// What stands at one height, from the top, and within a row from the left.
    package var groupedIntoRows: [[Element]] {
        let places = indices.map { Place(index: $0, box: self[$0].box, baseline: self[$0].baseline) }
        return Place.rows(of: places).map { row in row.map { self[$0.index] } }
    }
}

/// Where some text stands. It is far quicker to sort than the text.
private struct Place: LevelText {
    let index: Int
    let box: Box
    let baseline: Int

    /// Lines come from the top, so on a page that is slightly askew only this many rows can still grow.
    private static let openRows = 3

    static func rows(of places: [Place]) -> [[Place]] {
        var rows: [[Place]] = []
        for place in places.sorted(by: { ($0.middle, $0.box.left) < ($1.middle, $1.box.left) }) {
            let row = rows.indices.suffix(openRows).last { place.fits(into: rows[$0]) }
            if let row { rows[row].append(place) } else { rows.append([place]) }
        }
        for row in rows.indices { rows[row].sort { $0.box.left < $1.box.left } }
        return rows
    }

    private func fits(into row: [Place]) -> Bool {
        let nearest = row.min { abs($0.box.center.x - box.center.x) < abs($1.box.center.x - box.center.x) }
        return nearest.map(isLevel) == true
            && !row.contains { min($0.box.right, box.right) - max($0.box.left, box.left) > box.height }
    }
}

extension [Line] {
    /// From the top, with the lines that stand at one height joined into one. Those with an angle follow as they are.
    package var joinedIntoRows: [Line] {
        level.groupedIntoRows.compactMap { row in
            Line(words: row.words, baseline: row.max { $0.box.width < $1.box.width }?.baseline)
        } + turned
    }
}
