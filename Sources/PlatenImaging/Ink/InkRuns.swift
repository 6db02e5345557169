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

    /// The ink by local contrast.
    package init(adaptingTo gray: Raster, strokes: Strokes = .solid) {
        self.init(gray, below: ThresholdMap(adaptingTo: gray, strokes: strokes))
    }

    private init(_ gray: Raster, below thresholds: ThresholdMap) {
        let width = gray.size.width
        // The spare bytes are paper, so that the last run ends and the last block can be loaded whole.
        var mask = [UInt8](repeating: 0, count: (width / Self.block + 1) * Self.block)
        var edges = [Int32](repeating: 0, count: width + 1)
        var limits: [UInt8] = []
        for row in 0..<gray.size.height {
            if row % ThresholdMap.tile == 0 { limits = thresholds.along(row: row) }
            let count = gray.bytes.withUnsafeBufferPointer { pixels in
                Self.find(&edges, in: pixels.extracting(row * width..<(row + 1) * width), below: limits, mask: &mask)
            }
            for index in stride(from: 0, to: count, by: 2) {
                runs.append(Run(row: Int32(truncatingIfNeeded: row), start: edges[index], end: edges[index + 1]))
            }
        }
    }

    /// So many pixels are made the bits of one number.
    private static let block = UInt64.bitWidth
    /// Multiplying by this gathers the lowest bits of eight bytes in the highest byte.
    private static let gatherer: UInt64 = 0x0102_0408_1020_4080

    /// Notes where the runs of a row start and end, and returns the number of those places.
    private static func find(
        _ edges: inout [Int32], in row: UnsafeBufferPointer<UInt8>, below limits: [UInt8], mask: inout [UInt8]
    ) -> Int {
        let hasInk = mask.withUnsafeMutableBufferPointer { buffer in
            limits.withUnsafeBufferPointer { limits in
                let mask = buffer
                var any: UInt8 = 0
                for x in row.indices {
                    let isInk: UInt8 = row[x] < limits[x] ? 1 : 0
                    mask[x] = isInk
                    any |= isInk
                }
                return any != 0
            }
        }
        guard hasInk else { return 0 }
        return mask.withUnsafeBytes { mask in
            edges.withUnsafeMutableBufferPointer { edges in
                var count = 0
                var previous: UInt64 = 0
                for first in stride(from: 0, to: mask.count, by: block) {
                    let bits = bits(of: mask, from: first)
                    // Comparing pixels with their left neighbours leaves a bit wherever a run starts or ends.
                    var changes = bits ^ (bits << 1 | previous)
                    previous = bits >> 63
                    while changes != 0 {
                        edges[count] = Int32(truncatingIfNeeded: first &+ changes.trailingZeroBitCount)
                        count &+= 1
                        changes &= changes &- 1
                    }
                }
                return count
            }
        }
    }

    @inline(__always)
    private static func bits(of mask: UnsafeRawBufferPointer, from first: Int) -> UInt64 {
        var bits: UInt64 = 0
        for part in 0..<8 {
            let eight = UInt64(littleEndian: mask.loadUnaligned(fromByteOffset: first &+ 8 &* part, as: UInt64.self))
            bits |= ((eight &* gatherer) >> 56) &<< UInt64(truncatingIfNeeded: 8 &* part)
        }
        return bits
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
            var next = first
            while next < other.runs.count, case let cut = other.runs[next], cut.row == run.row, cut.start < run.end {
                if cut.start > start { result.append(Run(row: run.row, start: start, end: cut.start)) }
                start = cut.end
                next += 1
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
