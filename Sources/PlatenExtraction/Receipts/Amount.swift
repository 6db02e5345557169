import PlatenModel

/// A sum of money as it stands in a line.
struct Amount {
    /// In hundredths.
    let cents: Int
    let words: Range<Int>

    var value: String { Self.value(cents: cents) }

    static func value(cents: Int) -> String {
        "\(cents < 0 ? "-" : "")\(abs(cents) / 100).\((abs(cents) % 100).padded(to: 2))"
    }

    /// - Parameter whole: Whether a number without decimals counts.
    static func all(in words: [Word], whole: Bool = false) -> [Amount] {
        var (amounts, index) = ([Amount](), 0)
        while index < words.count {
            defer { index += 1 }
            guard words[index].text.digitCount > 0 else { continue }
            var (text, end) = (words[index].text, index + 1)
            while end < words.count, continues(text, with: words[end], after: words[end - 1]) {
                (text, end) = (text + words[end].text, end + 1)
            }
            guard !(end < words.count && words[end].text.hasPrefix("%")), let cents = cents(in: text, whole: whole)
            else { continue }
            amounts.append(Amount(cents: cents, words: index..<end))
            index = end - 1
        }
        return amounts
    }

    /// Whether a space within an amount has cut it in two: before its decimals, or between its thousands.
    private static func continues(_ text: String, with next: Word, after last: Word) -> Bool {
        guard next.box.left - last.box.right < max(next.box.height, last.box.height) else { return false }
        let (digits, tail) = (
            next.text.prefix(while: \.isNumber).count, text.reversed().prefix(while: \.isNumber).count
        )
        let hasMark = text.dropLast().contains { $0 == "." || $0 == "," }
        if text.hasSuffix(".") || text.hasSuffix(",") {
            return digits == 2 && next.text.digitCount == 2 && text.dropLast().last?.isNumber == true
        }
        if next.text.count == 3, ".,".contains(next.text.prefix(1)) {
            return next.text.digitCount == 2 && !hasMark && tail > 0
        }
        let isGroup = digits == 3 && (next.text.count == 3 || next.text.dropFirst(3).hasPrefix(","))
        return isGroup && !hasMark && tail > 0 && last.text.digitCount <= 3
            && 3 * (next.box.left - last.box.right) < 2 * next.box.height
    }

    /// Takes either decimal mark, any grouping, a currency on either side, and a tax code behind.
    static func cents(in text: String, whole: Bool = false) -> Int? {
        guard let first = text.firstIndex(where: \.isNumber), let last = text.lastIndex(where: \.isNumber) else {
            return nil
        }
        let (prefix, suffix) = (text[..<first], text[last...].dropFirst())
        let startsWithMark = prefix.hasSuffix(".") && prefix.dropLast().last?.isLetter != true && text.digitCount == 2
        let number = (startsWithMark ? "0." : "") + text[first...last]
        guard suffix.letterCount <= 3, !suffix.contains("%"), prefix.letterCount <= 3 || prefix.last?.isLetter == false,
            number.allSatisfy({ ($0.isNumber && $0.isASCII) || ".,'’".contains($0) }), number.digitCount <= 13
        else { return nil }
        var groups = number.split(omittingEmptySubsequences: false) { !$0.isNumber }
        let hasDecimals = groups.count > 1 && groups.last?.count == 2
        let decimals = hasDecimals ? groups.removeLast() : "00"
        let isRound = suffix.hasPrefix(",-") || suffix.hasPrefix(".-")
        guard hasDecimals || whole || isRound, groups.dropFirst().allSatisfy({ $0.count == 3 }),
            groups.count == 1 || groups[0].count <= 3,
            let cents = Int(groups.joined() + decimals)
        else { return nil }
        return prefix.contains("-") || (suffix.hasPrefix("-") && !isRound) ? -cents : cents
    }
}
