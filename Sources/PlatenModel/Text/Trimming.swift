extension StringProtocol {
    package var trimmed: String { trimming(where: \.isWhitespace) }

    package func trimming(_ characters: String) -> String { trimming(where: characters.contains) }

    private func trimming(where isDropped: (Character) -> Bool) -> String {
        var rest = drop(while: isDropped)
        while rest.last.map(isDropped) == true { rest = rest.dropLast() }
        return String(rest)
    }
}
