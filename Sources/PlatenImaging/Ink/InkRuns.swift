package import PlatenModel

/// The ink of an image, as the stretches of it in each row.
package struct InkRuns: Sendable {
    package struct Run: Sendable, Equatable {
        package let row: Int32
        package let start: Int32
        package let end: Int32

        package var length: Int { Int(end - start) }
        package var box: Box { Box(left: Int(start), top: Int(row), right: Int(end), bottom: Int(row) + 1) }
    }

    /// From the top, and within a row from the left.
    package var runs: [Run] = []

    package init(_ runs: [Run] = []) {
        self.runs = runs
    }

    package init(_ gray: Raster, below threshold: Int) {
        self.init(gray, below: ThresholdMap(everywhere: UInt8(clamping: threshold), size: gray.size))
    }

    package init(_ gray: Raster, below thresholds: ThresholdMap) {
        let width = gray.size.width
        var mask = [UInt8](repeating: 0, count: width + 16)
        var limits: [UInt8] = []
        for row in 0..<gray.size.height {
            if row % ThresholdMap.tile == 0 { limits = thresholds.along(row: row) }
            mask.withUnsafeMutableBufferPointer { mask in
                gray.bytes.withUnsafeBufferPointer { pixels in
                    limits.withUnsafeBufferPointer { limits in
                        for x in 0..<width { mask[x] = pixels[row &* width &+ x] < limits[x] ? 1 : 0 }
                    }
                }
            }
            append(mask, width: width, row: Int32(row))
        }
    }

    /// Eight pixels at a time: comparing them with their left neighbours leaves a bit wherever a run starts or ends.
    private mutating func append(_ mask: [UInt8], width: Int, row: Int32) {
        mask.withUnsafeBytes { mask in
            var (previous, start): (UInt64, Int32?) = (0, nil)
            for x in stride(from: 0, through: width, by: 8) {
                let pixels = UInt64(littleEndian: mask.loadUnaligned(fromByteOffset: x, as: UInt64.self))
                var edges = pixels ^ (pixels << 8 | previous)
                previous = pixels >> 56
                while edges != 0 {
                    let edge = Int32(truncatingIfNeeded: x &+ edges.trailingZeroBitCount >> 3)
                    if let first = start.take() {
                        runs.append(Run(row: row, start: first, end: edge))
                    } else {
                        start = edge
                    }
                    edges &= edges &- 1
                }
            }
        }
    }

    /// The ink of both.
    func merged(with other: InkRuns) -> InkRuns {
        var (result, mine, theirs) = (InkRuns(), runs[...], other.runs[...])
        result.runs.reserveCapacity(max(runs.count, other.runs.count))
        while let run =
            mine.first.map({ own in theirs.first.map { (own.row, own.start) <= ($0.row, $0.start) } ?? true }) == true
            ? mine.popFirst() : theirs.popFirst()
        {
            result.add(run)
        }
        return result
    }

    /// Takes a run that starts no earlier than the last, and may touch it.
    private mutating func add(_ run: Run) {
        if let last = runs.last, last.row == run.row, run.start <= last.end {
            runs[runs.count - 1] = Run(row: run.row, start: last.start, end: max(last.end, run.end))
        } else {
            runs.append(run)
        }
    }

    /// This ink less the other, whose runs must not overlap.
    package func subtracting(_ other: InkRuns) -> InkRuns {
        var (result, first) = ([Run](), 0)
        for run in runs {
            while first < other.runs.count, (other.runs[first].row, other.runs[first].end) <= (run.row, run.start) {
                first += 1
            }
            var start = run.start
            for cut in other.runs[first...].prefix(while: { $0.row == run.row && $0.start < run.end }) {
                if cut.start > start { result.append(Run(row: run.row, start: start, end: cut.start)) }
                start = cut.end
            }
            if start < run.end { result.append(Run(row: run.row, start: start, end: run.end)) }
        }
        return InkRuns(result)
    }

    /// With a copy that is moved by this much each way.
    package func thickened(x: Int32 = 0, y: Int32 = 0) -> InkRuns {
        [-1, 1].reduce(self) { ink, way in
            ink.merged(
                with: InkRuns(runs.map { Run(row: $0.row + way * y, start: $0.start + way * x, end: $0.end + way * x) })
            )
        }
    }

    /// The ink that stands in unbroken columns of at least this height.
    package func upright(atLeast height: Int) -> InkRuns {
        // What has ink all the way up from it, found by doubling the reach, is then spread upwards in the same steps.
        let steps = sequence(first: 1) { 2 * $0 < height ? 2 * $0 : nil }.map { Int32(min($0, height - $0)) }
        let feet = steps.reduce(self) { ink, step in ink.subtracting(ink.subtracting(ink.moved(down: step))) }
        return steps.reduce(feet) { ink, step in ink.merged(with: ink.moved(down: -step)) }
    }

    package func moved(down rows: Int32) -> InkRuns {
        InkRuns(runs.map { Run(row: $0.row + rows, start: $0.start, end: $0.end) })
    }
}
