import PlatenModel

/// A bar for the batch that is redrawn in place, and if it is detailed, a line for each document in work.
struct BarDisplay: ProgressDisplay {
    private let isDetailed: Bool
    private let usesColor: Bool
    private let columns: @Sendable () -> Int
    private var batch: ProgressState?
    private var documents: [Int: ProgressState] = [:]
    private var linesDrawn = 0

    /// A shorter bar shows nothing, and a longer one crowds out the text.
    private static let barCells = 6...30
    /// Lines that have scrolled off the screen cannot be redrawn.
    private static let documentsAtMost = 16

    /// - Parameter columns: Asked at each redraw, as the window may have been resized.
    init(isDetailed: Bool, usesColor: Bool, columns: @escaping @Sendable () -> Int) {
        self.isDetailed = isDetailed
        self.usesColor = usesColor
        self.columns = columns
    }

    mutating func text(for state: ProgressState) -> String {
        if state.document == nil {
            batch = state
        } else if isDetailed {
            documents[state.session] = state.status == .running ? state : nil
        } else {
            return ""
        }
        return erase() + draw()
    }

    mutating func text(for message: Message) -> String { erase() + message.line + "\n" + draw() }

    mutating func closing() -> String {
        batch = nil
        documents = [:]
        return erase()
    }

    private mutating func erase() -> String {
        defer { linesDrawn = 0 }
        return linesDrawn == 0 ? "" : "\r" + (linesDrawn > 1 ? "\u{1B}[\(linesDrawn - 1)A" : "") + "\u{1B}[J"
    }

    private mutating func draw() -> String {
        // Writing in the last column makes some terminals wrap.
        let width = max(1, columns() - 1)
        let working = documents.sorted { $0.key < $1.key }.prefix(Self.documentsAtMost).map {
            line(document: $0.value, width: width)
        }
        let lines = working + (batch.map { [line(batch: $0, width: width)] } ?? [])
        linesDrawn = lines.count
        return lines.joined(separator: "\n")
    }

    private func line(batch state: ProgressState, width: Int) -> String {
        let left = state.timeLeft.map { ", \($0.brief) left" } ?? ""
        let text = "\(percent(state)) \(state.pagesDone)/\(state.pagesTotal) pages, \(state.step)\(left)".printable
        let cells = min(Self.barCells.upperBound, width / 3)
        guard cells >= Self.barCells.lowerBound else { return text.fitting(width) }
        let filled = Int(state.fraction * Double(cells))
        let done = String(repeating: "#", count: filled)
        let rest = String(repeating: "-", count: cells - filled)
        return "[\(usesColor ? "\u{1B}[32m\(done)\u{1B}[0m" : done)\(rest)]" + text.fitting(width - cells - 2)
    }

    private func line(document state: ProgressState, width: Int) -> String {
        let start = "\(percent(state)) \(state.step) \(state.pagesDone)/\(state.pagesTotal)  "
        // The end of a path says more than its start.
        let name = String(String((state.document ?? "").printable.reversed()).fitting(width - start.count).reversed())
        return (start + name).fitting(width)
    }

    private func percent(_ state: ProgressState) -> String {
        String("    \(Int(state.fraction * 100))%".suffix(5))
    }
}
