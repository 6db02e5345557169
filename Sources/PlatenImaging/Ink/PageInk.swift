package import PlatenModel

/// The ink of a straight page, told apart into letters, rules and dark panels.
package struct PageInk: Sendable {
    /// Letters, pieces of letters and specks. Letters that touch are cut apart at even steps.
    package private(set) var marks: [Box] = []
    /// Long straight lines, across and down.
    package private(set) var rules: [Box] = []
    /// Dark areas, which may hold light text.
    package private(set) var panels: [Box] = []
    package let tickBoxes: [TickBox]
    /// The height of a usual letter.
    package let letter: Int

    /// The shortest rules, in letter heights. Letters join along a line, but not across lines.
    private static let (shortestAcross, shortestDown) = (6, 4)
    /// A patch with less of its box inked is a frame or a drawing, and not a large letter.
    private static let leastLetterFill = 0.16

    package init(_ gray: Raster, letterHeight: Double?) {
        let letter = Int(nearest: letterHeight ?? 22).clamped(to: 6...400)
        self.letter = letter
        let patches = ConnectedComponents(InkRuns(gray, below: ThresholdMap(following: gray)))
        let isLarge = patches.boxes.map { $0.width > 3 * letter || 2 * $0.height > 5 * letter }
        tickBoxes = patches.all.compactMap { TickBox($0, in: gray, letter: letter) }
        let dots = DotScreen.dots(among: patches.all, on: gray.size)
        marks = FragmentJoiner.joined(Self.letters(of: patches) { !isLarge[$0] && !dots[$0] }, letter: letter)
        guard isLarge.contains(true) else { return }

        let large = patches.ink { isLarge[$1] }
        let isFrame = patches.all.map {
            $0.fill < Self.leastLetterFill || $0.box.height > 10 * min(letter, $0.box.width)
        }
        let across = patches.ink { run, patch in
            isLarge[patch] && run.length >= 3 * letter
                && (isFrame[patch] || 3 * run.length > 4 * patches.all[patch].box.height)
        }
        let down = patches.ink { isLarge[$1] && isFrame[$1] }.subtracting(Self.solid(across, letter: letter))
            .upright(atLeast: 9 * letter / 4)
        let lines = across.thickened(y: 1).merged(with: down.thickened(x: 1))
        marks += Self.letters(of: ConnectedComponents(large.subtracting(lines))) { _ in true }
        rules =
            ConnectedComponents(across, bridging: 1).boxes.filter {
                $0.width >= Self.shortestAcross * letter && $0.height <= letter
            }
            + ConnectedComponents(down, bridging: 1).boxes.filter {
                $0.height >= Self.shortestDown * letter && $0.width <= letter
            }
        panels = Self.panels(in: large, size: gray.size, letter: letter)
    }

    /// The long runs that belong to something thicker than a rule.
    private static func solid(_ across: InkRuns, letter: Int) -> InkRuns {
        let patches = ConnectedComponents(across)
        return patches.ink { patches.all[$1].area > letter * patches.all[$1].box.width }
    }

    private static func letters(of patches: ConnectedComponents, where isWanted: (Int) -> Bool) -> [Box] {
        var (marks, slices) = ([Box](), [ConnectedComponents.Component]())
        var firstSlices = [Int?](repeating: nil, count: patches.all.count)
        func pitch(_ box: Box) -> Int { max(4, 2 * box.height / 3) }
        for (index, box) in patches.boxes.enumerated() where isWanted(index) {
            if 2 * box.width > 3 * box.height, box.height >= 8 {
                firstSlices[index] = slices.count
                slices += repeatElement(ConnectedComponents.Component(), count: (box.width - 1) / pitch(box) + 1)
            } else {
                marks.append(box)
            }
        }
        for (run, owner) in zip(patches.ink.runs, patches.owners) {
            guard let first = firstSlices[Int(owner)] else { continue }
            let box = patches.all[Int(owner)].box
            let (left, pitch) = (Int32(box.left), Int32(pitch(box)))
            for slice in (run.start - left) / pitch...(run.end - 1 - left) / pitch {
                let (start, end) = (left + slice * pitch, left + (slice + 1) * pitch)
                slices[first + Int(slice)].add(
                    InkRuns.Run(row: run.row, start: max(run.start, start), end: min(run.end, end)))
            }
        }
        return marks + slices.filter { $0.area > 0 }.map(\.box)
    }

    /// Found on a coarse grid, where the rules that hang on a panel are too thin to show.
    private static func panels(in ink: InkRuns, size: PixelSize, letter: Int) -> [Box] {
        let side = max(4, letter / 2)
        let grid = PixelSize(width: size.width / side + 1, height: size.height / side + 1)
        var counts = [Int](repeating: 0, count: grid.area)
        for run in ink.runs {
            let (start, end, row) = (Int(run.start), Int(run.end), Int(run.row) / side * grid.width)
            for cell in start / side...(end - 1) / side {
                counts[row + cell] += min(end, (cell + 1) * side) - max(start, cell * side)
            }
        }
        return ConnectedComponents(grid: grid) { 5 * counts[$0] >= 3 * side * side }.all
            .filter { $0.box.width >= 5 && $0.box.height >= 3 && $0.fill > 0.45 }
            .compactMap { $0.box.magnified(side).intersection(size.box) }
    }
}
