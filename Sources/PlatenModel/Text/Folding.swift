extension StringProtocol {
    /// The runs of letters and the runs of digits, in lower case and without accents. Labels and keywords are
    /// compared in this form.
    package var terms: [String] {
        var (terms, current, isDigits) = ([String](), "", false)
        for scalar in unicodeScalars {
            let isDigit = ("0"..."9").contains(scalar)
            let isLetter =
                scalar.isASCII
                ? ("a"..."z").contains(scalar) || ("A"..."Z").contains(scalar) : scalar.properties.isAlphabetic
            if !scalar.isASCII, scalar.properties.generalCategory == .nonspacingMark { continue }
            if !current.isEmpty, !(isDigits ? isDigit : isLetter) {
                terms.append(current)
                current = ""
            }
            guard isDigit || isLetter else { continue }
            isDigits = isDigit
            if scalar.isASCII {
                current.unicodeScalars.append(Unicode.Scalar(UInt8(scalar.value) | 0x20))
            } else {
                for lower in scalar.properties.lowercaseMapping.unicodeScalars {
                    current += unaccented[lower] ?? String(lower)
                }
            }
        }
        return current.isEmpty ? terms : terms + [current]
    }
}

private let unaccented: [Unicode.Scalar: String] = {
    let groups = [
        "a": "àáâãäåª", "c": "çč", "e": "èéêëě", "i": "ìíîï", "n": "ñń", "o": "òóôõöøº", "u": "ùúûüů", "y": "ýÿ",
        "s": "šś",
        "z": "žźż", "ss": "ß", "ae": "æ", "oe": "œ", "fi": "ﬁ", "fl": "ﬂ",
    ]
    return Dictionary(
        uniqueKeysWithValues: groups.flatMap { plain, letters in letters.unicodeScalars.map { ($0, plain) } })
}()
