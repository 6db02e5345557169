package import PlatenModel

/// The ink of an image, run-length encoded.
@usableFromInline
package struct InkRuns: Sendable {
    /// An unbroken stretch of ink in one row.
    @usableFromInline
    package struct Run: Sendable, Equatable {
        package let row: Int32
        @usableFromInline package let start: Int32
        /// The first column past the run.
        @usableFromInline package let end: Int32

        @inlinable package var length: Int { Int(end - start) }
        package var box: Box { Box(left: Int(start), top: Int(row), right: Int(end), bottom: Int(row) + 1) }

        fileprivate func startsNoLater(than other: Run) -> Bool { (row, start) <= (other.row, other.start) }
        fileprivate func ends(before other: Run) -> Bool { (row, end) <= (other.row, other.start) }
    }

    /// The runs from the top, and within a row from the left.
    package var runs: [Run] = []

    package init(_ runs: [Run] = []) {
        self.runs = runs
    }

    package init(_ gray: Raster, below threshold: Int) {
        self.init(gray, below: ThresholdMap(everywhere: UInt8(clamping: threshold), size: gray.size))
    }

    init(_ gray: Raster, below thresholds: ThresholdMap) {
        let width = gray.size.width
        // The spare bytes are paper, so that the last run ends and the last eight can be loaded whole.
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
            var previous: UInt64 = 0
            var start: Int32?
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
        var result = InkRuns()
        result.runs.reserveCapacity(max(runs.count, other.runs.count))
        var next = 0
        for run in runs {
            while next < other.runs.count, !run.startsNoLater(than: other.runs[next]) {
                result.add(other.runs[next])
                next += 1
            }
            result.add(run)
        }
        for run in other.runs[next...] { result.add(run) }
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
        var result: [Run] = []
        var first = 0
        for run in runs {
            while first < other.runs.count, other.runs[first].ends(before: run) { first += 1 }
            var start = run.start
            for cut in other.runs[first...].prefix(while: { $0.row == run.row && $0.start < run.end }) {
                if cut.start > start { result.append(Run(row: run.row, start: start, end: cut.start)) }
                start = cut.end
            }
            if start < run.end { result.append(Run(row: run.row, start: start, end: run.end)) }
        }
        return InkRuns(result)
    }

    /// The ink together with copies that are moved by this much each way.
    package func thickened(x: Int32 = 0, y: Int32 = 0) -> InkRuns {
        merged(with: moved(right: -x, down: -y)).merged(with: moved(right: x, down: y))
    }

    /// The ink that stands in unbroken columns of at least this height.
    func upright(atLeast height: Int) -> InkRuns {
        // What has ink all the way up from it, found by doubling the reach, is then spread upwards in the same steps.
        let steps = sequence(first: 1) { 2 * $0 < height ? 2 * $0 : nil }.map { Int32(min($0, height - $0)) }
        let eroded = steps.reduce(self) { ink, step in ink.intersection(ink.moved(down: step)) }
        return steps.reduce(eroded) { ink, step in ink.merged(with: ink.moved(down: -step)) }
    }

    package func moved(right columns: Int32 = 0, down rows: Int32) -> InkRuns {
        InkRuns(runs.map { Run(row: $0.row + rows, start: $0.start + columns, end: $0.end + columns) })
    }

    private func intersection(_ other: InkRuns) -> InkRuns { subtracting(subtracting(other)) }
}
