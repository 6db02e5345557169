import PlatenImaging
import PlatenModel

/// Finds the lines of a straight page: letters make words, words make lines, and lines take in what is left.
struct LineFinder {
    private let ink: PageInk

    init(_ ink: PageInk) {
        self.ink = ink
    }

    /// The widest gap within a line, in ascents.
    private static let widestGap = 2.6
    /// A word without tall letters is this much lower than its neighbour at most.
    private static let widestSizeRatio = 1.8

    func tracks() -> [TextLineRegion] {
        var marks = ink.marks.filter { $0.height <= 12 * ink.letter && !isWall($0) }
        let firstSmall = marks.partition { 5 * $0.height < 2 * ink.letter || $0.height < 5 }
        var tracks = absorbingStrays(joined(Self.words(of: marks[..<firstSmall]), stops: Array(marks[firstSmall...])))
        let index = RowIndex(tracks.map { $0.box.expanded(x: 0, y: Int($0.ascent / 3)) }, step: ink.letter)
        var adopted = [[Box]](repeating: [], count: tracks.count)
        for mark in marks[firstSmall...] where mark.width <= 3 * ink.letter {
            if let track = index.indices(at: mark.top).first(where: { tracks[$0].carries(mark) }) {
                adopted[track].append(mark)
            }
        }
        for track in tracks.indices { tracks[track].adopt(adopted[track]) }
        return tracks.filter(isPlausible)
    }

    /// What is left of the side of a box.
    private func isWall(_ mark: Box) -> Bool { mark.height > 2 * ink.letter && mark.height > 9 * mark.width }

    /// A lone mark must be of a letter's size.
    private func isPlausible(_ track: TextLineRegion) -> Bool {
        track.ascent >= Double(ink.letter) * (track.letters.count > 2 ? 0.45 : 0.7)
    }

    /// From left to right, each letter joins the word whose last letters it fits best.
    private static func words(of letters: ArraySlice<Box>) -> [TextLineRegion] {
        struct Chain {
            var letters: [Box]
            var right: Int
            var rows: ClosedRange<Double>
            var height: Double { rows.upperBound - rows.lowerBound }
        }
        var (chains, open) = ([Chain](), [Int]())
        for letter in letters.sorted(by: { ($0.left, $0.top) < ($1.left, $1.top) }) {
            let (rows, height) = (Double(letter.top)...Double(letter.bottom), Double(letter.height))
            open.removeAll { Double(letter.left - chains[$0].right) > 0.85 * chains[$0].height }
            var best: (chain: Int?, fit: Double) = (nil, 0)
            for index in open {
                let overlap = rows.overlap(with: chains[index].rows)
                let (lower, higher) = (min(height, chains[index].height), max(height, chains[index].height))
                if overlap > 0.55 * lower, higher < 2.1 * lower, overlap / higher > best.fit {
                    best = (index, overlap / higher)
                }
            }
            guard let index = best.chain else {
                open.append(chains.count)
                chains.append(Chain(letters: [letter], right: letter.right, rows: rows))
                continue
            }
            let (old, weight) = (chains[index].rows, 1 / Double(min(4, chains[index].letters.count + 1)))
            chains[index].letters.append(letter)
            chains[index].right = max(chains[index].right, letter.right)
            let top = old.lowerBound + weight * (rows.lowerBound - old.lowerBound)
            chains[index].rows = top...old.upperBound + weight * (rows.upperBound - old.upperBound)
        }
        return chains.compactMap { TextLineRegion($0.letters) }
    }

    private func joined(_ words: [TextLineRegion], stops: [Box]) -> [TextLineRegion] {
        let words = words.sorted { $0.box.left < $1.box.left }
        let gutters = GutterDetector(words, stops: stops, rules: ink.rules, letter: ink.letter)
        var lines: [(words: [Int], last: Int, ascent: Double)] = []
        var index = RowIndex(step: ink.letter)
        for (number, word) in words.enumerated() {
            var best: (line: Int?, fit: Double) = (nil, 0)
            for line in index.indices(from: word.box.top, to: word.box.bottom) {
                let last = words[lines[line].last]
                let (lower, higher) = (min(lines[line].ascent, word.ascent), max(lines[line].ascent, word.ascent))
                let gap = Double(word.box.left - last.box.right)
                guard gap <= Self.widestGap * higher, higher <= Self.widestSizeRatio * lower else { continue }
                let overlap = word.body(at: word.box.left).overlap(with: last.body(at: last.box.right))
                let fit = overlap / higher / (1 + max(0, gap) / higher)
                // What is typed into a form seldom stands on its label's baseline.
                let step = abs(word.baseline(at: Double(word.box.left)) - last.baseline(at: Double(last.box.right)))
                let isOffset = min(word.letters.count, last.letters.count) >= 4 && gap > higher / 2 && step > higher / 4
                if overlap > 0.6 * min(last.ascent, word.ascent), !isOffset, fit > best.fit,
                    !gutters.part(last, from: word)
                {
                    best = (line, fit)
                }
            }
            let line = best.line ?? lines.count
            if best.line == nil { lines.append(([], number, word.ascent)) }
            lines[line].words.append(number)
            if word.box.right > words[lines[line].last].box.right { lines[line].last = number }
            if word.letters.count > 2 { lines[line].ascent = (lines[line].ascent + word.ascent) / 2 }
            index.insert(line, at: word.box)
        }
        return lines.compactMap {
            $0.words.count == 1 ? words[$0.words[0]] : TextLineRegion($0.words.flatMap { words[$0].letters })
        }
    }

    /// Quotation marks, halves of letters, and letters that touch the next line's make tracks of their own. Each goes
    /// to the longer tracks that it lies in.
    private func absorbingStrays(_ tracks: [TextLineRegion]) -> [TextLineRegion] {
        var (kept, index) = ([TextLineRegion](), RowIndex(step: ink.letter))
        for track in tracks.sorted(by: { $0.letters.count * Int($0.ascent + 1) > $1.letters.count * Int($1.ascent + 1) }
        ) {
            let hosts = index.indices(from: track.box.top, to: track.box.bottom).filter { holds(kept[$0], track) }
            for host in hosts { kept[host].adopt(track.letters) }
            guard hosts.isEmpty else { continue }
            index.insert(kept.count, at: track.box.expanded(x: 0, y: Int(track.ascent / 3)))
            kept.append(track)
        }
        return kept
    }

    private func holds(_ host: TextLineRegion, _ stray: TextLineRegion) -> Bool {
        let reach = host.box.expanded(x: Int(host.ascent), y: 0)
        guard stray.box.left < reach.right, stray.box.right > reach.left else { return false }
        // What is left of a frame or a signature can make a huge track, and real lines lie in it.
        let isText = stray.ascent >= 0.85 * Double(ink.letter) && stray.letters.count > 1
        if isText, host.ascent > (stray.letters.count > 3 ? 1.6 : 2.2) * stray.ascent { return false }
        guard stray.ascent > 1.5 * host.ascent else {
            let isBeside = stray.box.left < reach.left || stray.box.right > reach.right
            return 3 * stray.letters.count(where: host.carries) >= 2 * stray.letters.count
                || (isBeside && stray.letters.count <= 2 && stray.letters.contains(where: host.carries))
        }
        let rows = Double(stray.box.top)...Double(stray.box.bottom)
        return stray.letters.count <= 3 && host.letters.count >= 6 && Double(stray.box.height) < 3.6 * host.ascent
            && Double(max(host.box.left - stray.box.right, stray.box.left - host.box.right)) < 0.3 * host.ascent
            && rows.overlap(with: host.body(at: Int(stray.box.center.x))) > 0.5 * host.ascent
    }
}
