/// The ink of an image, as the stretches of it in each row.
package struct InkRuns: Sendable {
    package struct Run: Sendable, Equatable {
        package let row: Int32
        package let start: Int32
        package let end: Int32

        package var length: Int { Int(end - start) }
        var box: Box { Box(left: Int(start), top: Int(row), right: Int(end), bottom: Int(row) + 1) }
    }

    /// From the top, and within a row from the left.
    package var runs: [Run] = []

    package init(_ runs: [Run] = []) {
        self.runs = runs
    }

    package init(_ gray: Raster, below threshold: Int) {
        self.init(gray, below: Thresholds(everywhere: UInt8(clamping: threshold), size: gray.size))
    }

    init(_ gray: Raster, below thresholds: Thresholds) {
        let width = gray.size.width
        var mask = [UInt8](repeating: 0, count: width + 16)
        var limits: [UInt8] = []
        for row in 0..<gray.size.height {
            if row % Thresholds.tile == 0 { limits = thresholds.along(row: row) }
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
                    if let first = start.take() { runs.append(Run(row: row, start: first, end: edge)) } else { start = edge }
                    edges &= edges &- 1
                }
            }
        }
    }

    /// The ink of both.
    func merged(with other: InkRuns) -> InkRuns {
        var result: [Run] = []
        for run in (runs + other.runs).sorted(by: { ($0.row, $0.start) < ($1.row, $1.start) }) {
            if let last = result.last, last.row == run.row, run.start <= last.end {
                result[result.count - 1] = Run(row: run.row, start: last.start, end: max(last.end, run.end))
            } else {
                result.append(run)
            }
        }
        return InkRuns(result)
    }

    /// This ink less the other, whose runs must not overlap.
    func subtracting(_ other: InkRuns) -> InkRuns {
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

    /// Wider by `x` pixels on each side, and higher by a pixel above and below if `vertically`.
    func thickened(x: Int32, vertically: Bool) -> InkRuns {
        let rows: [Int32] = vertically ? [-1, 0, 1] : [0]
        return InkRuns().merged(
            with: InkRuns(
                rows.flatMap { shift in runs.map { Run(row: $0.row + shift, start: $0.start - x, end: $0.end + x) } }))
    }

    /// The ink that stands in unbroken columns of at least this height.
    func upright(atLeast height: Int, width: Int) -> InkRuns {
        var streaks = [(first: Int32, last: Int32)](repeating: (0, -2), count: width)
        var found: [Run] = []
        func close(_ x: Int) {
            guard Int(streaks[x].last - streaks[x].first) >= height - 1 else { return }
            for row in streaks[x].first...streaks[x].last { found.append(Run(row: row, start: Int32(x), end: Int32(x) + 1)) }
        }
        for run in runs {
            for x in Int(run.start)..<Int(run.end) {
                if streaks[x].last != run.row - 1 {
                    close(x)
                    streaks[x].first = run.row
                }
                streaks[x].last = run.row
            }
        }
        (0..<width).forEach(close)
        return InkRuns().merged(with: InkRuns(found))
    }
}
