import CFriBidi

/// The order of characters in right-to-left text, by the Unicode Bidirectional Algorithm as FriBidi implements it.
package enum Bidi {
    /// Hebrew is the first right-to-left script in Unicode, so most text needs no look-up.
    private static let firstRightToLeftScalar: UInt32 = 0x0590

    /// Whether a character is written from right to left. Digits, marks and invisible controls are not.
    package static func isRightToLeft(_ scalar: Unicode.Scalar) -> Bool {
        guard scalar.value >= firstRightToLeftScalar else { return false }
        let type = fribidi_get_bidi_type(scalar.value)
        return (type == FRIBIDI_TYPE_RTL || type == FRIBIDI_TYPE_AL) && !scalar.properties.isBidiControl
    }

    /// The indices of a word's characters from left to right. Numbers and Latin letters keep their order inside an
    /// Arabic or Hebrew word.
    package static func visualOrder(of word: [Unicode.Scalar]) -> [Int] {
        guard word.contains(where: isRightToLeft) else { return Array(word.indices) }
        let characters = word.map(\.value)
        let count = FriBidiStrIndex(clamping: characters.count)

        var types = [FriBidiCharType](repeating: FRIBIDI_TYPE_LTR, count: characters.count)
        fribidi_get_bidi_types(characters, count, &types)
        var brackets = [FriBidiBracketType](repeating: 0, count: characters.count)
        fribidi_get_bracket_types(characters, count, types, &brackets)

        var direction = FRIBIDI_PAR_RTL
        var levels = [FriBidiLevel](repeating: 0, count: characters.count)
        var order = Array(0..<count)
        // No flag is set: a mark has a place of its own, like any other character.
        guard fribidi_get_par_embedding_levels_ex(types, brackets, count, &direction, &levels) != 0,
            fribidi_reorder_line(0, types, count, 0, direction, &levels, nil, &order) != 0
        else { return word.indices.reversed() }
        return order.map(Int.init)
    }

    /// A word in the order in which it is read, given its characters from left to right.
    ///
    /// The algorithm has no inverse. Reordering once more usually undoes it, but a number is ordered by the letters
    /// that are read before it, and these are then on its wrong side.
    package static func logical(fromVisual word: [Unicode.Scalar]) -> [Unicode.Scalar] {
        let reorderedAgain = reordered(word)
        if reordered(reorderedAgain) == word { return reorderedAgain }
        let readFromTheRight = Array(reordered(word.reversed()).reversed())
        return reordered(readFromTheRight) == word ? readFromTheRight : reorderedAgain
    }

    private static func reordered(_ word: [Unicode.Scalar]) -> [Unicode.Scalar] {
        visualOrder(of: word).map { word[$0] }
    }
}
