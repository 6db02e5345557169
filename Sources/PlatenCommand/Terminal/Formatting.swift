import PlatenModel

extension PlatenError {
    var errorLine: String { "platen: error: \(self)".printable }
}

extension String {
    /// Safe on a terminal and in a log: no file name can start a new line or send a control code.
    var printable: String {
        unicodeScalars.map {
            $0.properties.generalCategory == .control ? "\\x\(Int($0.value).padded(to: 2, radix: 16))" : String($0)
        }.joined()
    }

    /// Hangul Jamo. No character before it takes two columns.
    private static let firstWideCharacter: Unicode.Scalar = "\u{1100}"

    /// As much of the start as fits into so many of a terminal's columns. Asian characters and emoji take two.
    func fitting(_ columns: Int) -> String {
        var used = 0
        return String(
            prefix { character in
                used += character.unicodeScalars.contains { $0 >= Self.firstWideCharacter } ? 2 : 1
                return used <= columns
            })
    }
}

extension Duration {
    var brief: String {
        let whole = Int(nearest: seconds)
        if whole < 60 { return "\(seconds.decimal(places: whole < 10 ? 1 : 0)) s" }
        return whole < 3600 ? "\(whole / 60) min \(whole % 60) s" : "\(whole / 3600) h \(whole % 3600 / 60) min"
    }

    /// In words that a screen reader can say.
    var spelledOut: String {
        let whole = max(1, Int(nearest: seconds))
        return whole < 120
            ? whole.counting("second")
            : whole < 7200 ? (whole / 60).counting("minute") : (whole / 3600).counting("hour")
    }
}
