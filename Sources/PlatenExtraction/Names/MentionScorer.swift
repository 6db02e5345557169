import PlatenModel

/// A name at one place, with how much it looks like the sender's there.
struct ScoredMention {
    let mention: Mention
    let score: Double
    /// Whether this is where the recipient stands.
    let isRecipient: Bool
    /// Whether it is the value of some label, and so says nothing for the same name elsewhere.
    let isValue: Bool
    /// Whether it may be just the second line of a name.
    let mayBePart: Bool
    /// Whether it is set as an address is, with a person to attend to it and nothing else.
    let looksAddressed: Bool
}

/// Scores each name on a page by its looks, by what stands around it and by its place.
struct MentionScorer {
    /// What the name itself says.
    private enum Looks {
        static let legalForm = 2.5
        /// A slip has no recipient, so a legal form all but settles it.
        static let legalFormOnSlip = 4.0
        static let trade = 1.5
        static let person = -3.0
        /// A name has capitals, and does not start as a house number does.
        static let startsWithNumber = -2.0
        static let noCapitals = -1.5
        /// "Already validated" is a remark.
        static let plainWords = -1.25
        static let severalWords = 0.5
        /// A logo leaves two or three stray letters.
        static let fewLetters = -1.5
        static let mostStrayLetters = 3
        /// Larger print counts, within limits, so that a logo's letters do not win by their size.
        static let relativeSizes = -0.3...0.8
        /// Clear print adds 1, and print that is less than two thirds sure counts against the name.
        static let perConfidence = 3.0
        static let withoutConfidence = -2.0
    }

    /// What stands around it.
    private enum Context {
        static let labelledSender = 4.0
        /// A slip's head has the shop, and a label only who owns it.
        static let labelledSenderOnSlip = 0.5
        static let labelledOther = -4.0
        static let addressInLine = 3.0
        static let addressBelow = 1.5
        static let contacts = 1.0
        /// At the foot of a sheet, a name with an address and the numbers of the tax office or the bank is the imprint.
        static let imprint = 3.0
        /// A name in the head that the imprint does not have, and that is set as an address is, is the recipient's.
        static let notInImprint = -2.0
        /// A sentence may name any business.
        static let inSentence = -1.5
        static let underName = -1.0
        static let inAddress = -3.0
        static let underClosing = 2.0
        static let bank = -4.0
        /// An item or a sum stands there.
        static let besideAmount = -4.0
    }

    /// Where it stands. Depths are shares of the page's height.
    private enum Place {
        /// On a slip the name tends to come first. After the head, only a full name counts.
        static let perRowOnSlip = -0.45
        static let pastHeadOfSlip = -3.25
        /// The head ends at the first amount, or after the rows that a logo, a name and an address take.
        static let mostHeadRows = 12
        /// On a sheet the letterhead is above the envelope's window, and this fades towards that.
        static let top = 2.0
        static let startOfWindow = 0.2
        static let endOfWindow = 0.35
        static let firstName = 1.0
        /// The first name is the first that is read this surely.
        static let leastConfidenceOfFirst = 0.8
        /// Of two names with an address in the head, the lower one is mostly the recipient's.
        static let secondAddress = -2.0
        static let leastLinesUnderLetterhead = 2.0
        static let body = -2.0
        static let startOfFooter = 0.85
        static let mostRowsInFooter = 8
        static let laterPage = -1.0
        /// A head or a footer has up to three columns.
        static let leastColumnsInTable = 4
    }

    private let sheet: Sheet
    private let isFirstPage: Bool
    private let mentions: [(mention: Mention, around: Surroundings)]
    private let rowsWithAmounts: [Int]
    /// The first name that has an address or large type, and is not labelled as the recipient's.
    private let letterhead: Mention?
    private let firstNameRow: Int?
    private var imprints: [Mention] = []

    /// - Parameter isFirstPage: On a later page, only names with a legal form count.
    init(_ sheet: Sheet, isFirstPage: Bool) {
        let found = Mention.all(on: sheet).filter { isFirstPage || $0.name.hasLegalForm }
        let names = Set(found.map(\.first.box))
        self.sheet = sheet
        self.isFirstPage = isFirstPage
        mentions = found.map { ($0, Surroundings(of: $0, names: names, on: sheet)) }.filter { !$1.isStreet }
        rowsWithAmounts = sheet.rows.indices.filter { !sheet.rows[$0].amounts.isEmpty }
        letterhead =
            mentions.first { mention, around in
                let isLogo =
                    Double(mention.first.box.height) >= Mention.leastLogoSize * sheet.lineHeight
                    && mention.name.isBusiness
                return (around.hasAddressBelow || around.hasAddressInLine || isLogo) && around.party != .recipient
            }?.mention
        firstNameRow = found.first { $0.name.words.meanConfidence > Place.leastConfidenceOfFirst }?.first.row
        imprints = mentions.filter(isImprint).map(\.mention)
    }

    var scored: [ScoredMention] {
        mentions.filter { !isInTable($0, $1) }.map { mention, around in
            let isInWindow =
                around.isUnderReturnAddress && around.hasAddressBelow && depth(of: mention) < Place.endOfWindow
            return ScoredMention(
                mention: mention, score: score(of: mention, around),
                isRecipient: around.party == .recipient || (isInWindow && around.party == nil),
                isValue: around.party == .other,
                mayBePart: around.isUnderName && !mention.name.isBusiness,
                looksAddressed: isSetAsAddress(mention, around) && around.hasNameBelow && !around.hasContacts)
        }
    }

    private func depth(of mention: Mention) -> Double { sheet.depth(of: mention.first.box) }

    private func isInHead(_ mention: Mention) -> Bool {
        guard sheet.isSlip else { return depth(of: mention) < Place.startOfWindow }
        return mention.first.row < min(rowsWithAmounts.first ?? sheet.rows.count, Place.mostHeadRows)
    }

    /// In a sheet's head, the amount to pay may stand in another column.
    private func isBesideAmount(_ mention: Mention) -> Bool {
        rowsWithAmounts.contains(mention.first.row) && (sheet.isSlip || depth(of: mention) > Place.endOfWindow)
    }

    /// Whether it is an item, or the heading of a column.
    private func isInTable(_ mention: Mention, _ around: Surroundings) -> Bool {
        let isHeading = sheet.cells[mention.first.row].count >= Place.leastColumnsInTable && !around.hasAddressBelow
        return (isBesideAmount(mention) && !mention.name.hasLegalForm) || (isHeading && !mention.name.isBusiness)
    }

    private func score(of mention: Mention, _ around: Surroundings) -> Double {
        var score = looks(of: mention.name) + context(of: mention, around)
        score += sheet.isSlip ? placeOnSlip(mention) : placeOnSheet(mention)
        if isImprint(mention, around) { score += Context.imprint }
        if isSetAsAddress(mention, around), isMissingFromImprint(mention.name) { score += Context.notInImprint }
        if mention.lead.plainWordCount > (around.party == .sender ? RowSpan.mostPlainWordsInName : 0) {
            score += Context.inSentence
        }
        if !isFirstPage { score += Place.laterPage }
        if isBesideAmount(mention), !around.hasAddressInLine { score += Context.besideAmount }
        if around.isAtBankDetails, !around.hasAddressInLine, !isInHead(mention), around.party != .sender {
            score += Context.bank
        }
        if around.hasAddressBelow, around.party == nil, isUnderLetterhead(mention) { score += Place.secondAddress }
        return score
    }

    private func isImprint(_ mention: Mention, _ around: Surroundings) -> Bool {
        let headsBlock = around.hasAddressBelow || (mention.name.hasLegalForm && around.hasContacts)
        let hasAddress = around.hasAddressInLine || (headsBlock && !around.isUnderName && !around.isAtBankDetails)
        let foot = sheet.rows[mention.first.row...]
        let isPastSums =
            rowsWithAmounts.last { !sheet.rows[$0].has(Lexicon.combined.taxNumber) } ?? 0 < mention.first.row
        guard !sheet.isSlip, hasAddress, around.party != .recipient, isPastSums, foot.count <= Place.mostRowsInFooter,
            depth(of: mention) > Place.endOfWindow || !isFirstPage
        else { return false }
        return around.hasAddressInLine || around.hasContacts
            || foot.contains { $0.has(Lexicon.combined.taxNumber) || $0.has(Lexicon.combined.bank) }
    }

    private func isSetAsAddress(_ mention: Mention, _ around: Surroundings) -> Bool {
        let isPlain = Double(mention.first.box.height) < Mention.leastLogoSize * sheet.lineHeight
        return !sheet.isSlip && isPlain && around.hasAddressBelow && around.party == nil
            && depth(of: mention) < Place.endOfWindow
    }

    private func isMissingFromImprint(_ name: Name) -> Bool {
        !imprints.isEmpty && !imprints.contains { $0.name.isRelated(to: name) }
    }

    private func looks(of name: Name) -> Double {
        let words = name.words
        let text = words.text
        let height = name.spans.map(\.box.height).max() ?? 0
        var score = Looks.perConfidence * words.meanConfidence + Looks.withoutConfidence
        score += (Double(height) / sheet.lineHeight - 1).clamped(to: Looks.relativeSizes)
        if name.hasLegalForm { score += sheet.isSlip ? Looks.legalFormOnSlip : Looks.legalForm }
        if name.hasTrade { score += Looks.trade }
        if !name.isBusiness, name.spans[0].starts(with: Lexicon.combined.personTitle) { score += Looks.person }
        if !name.hasLegalForm, words.count > 2, words[0].text.letterCount == 0 { score += Looks.startsWithNumber }
        if !text.contains(where: \.isUppercase) { score += Looks.noCapitals }
        if !name.isBusiness, name.spans.contains(where: { $0.plainWordCount > 0 }), text.startsWithUppercase {
            score += Looks.plainWords
        }
        if words.count > 1 { score += Looks.severalWords }
        if text.letterCount <= Looks.mostStrayLetters { score += Looks.fewLetters }
        return score
    }

    private func context(of mention: Mention, _ around: Surroundings) -> Double {
        let name = mention.name
        var score = 0.0
        if around.party == .sender, name.isBusiness || !around.isUnderName {
            score += sheet.isSlip && isInHead(mention) ? Context.labelledSenderOnSlip : Context.labelledSender
        }
        if around.party == .other { score += Context.labelledOther }
        score += around.hasAddressInLine ? Context.addressInLine : around.hasAddressBelow ? Context.addressBelow : 0
        if around.hasContacts { score += Context.contacts }
        if around.isUnderName, !(sheet.isSlip && name.hasLegalForm) { score += Context.underName }
        if around.isInAddress { score += Context.inAddress }
        if around.isUnderClosing { score += Context.underClosing }
        return score
    }

    private func placeOnSlip(_ mention: Mention) -> Double {
        isInHead(mention) ? Place.perRowOnSlip * Double(mention.first.row) : Place.pastHeadOfSlip
    }

    private func placeOnSheet(_ mention: Mention) -> Double {
        let depth = depth(of: mention)
        if depth < Place.endOfWindow {
            let isFirst = mention.first.row == firstNameRow
            return Place.top * max(0, 1 - depth / Place.startOfWindow) + (isFirst ? Place.firstName : 0)
        }
        if depth > Place.startOfFooter || sheet.isInBlock(.footer, mention.first.box) { return 0 }
        let isPastSums = rowsWithAmounts.last.map { mention.first.row > $0 } == true
        return isPastSums ? Place.body / 2 : Place.body
    }

    private func isUnderLetterhead(_ mention: Mention) -> Bool {
        guard !sheet.isSlip, let letterhead, depth(of: mention) < Place.endOfWindow else { return false }
        let drop = Double(mention.first.box.top - letterhead.last.box.bottom) / sheet.lineHeight
        return drop > Place.leastLinesUnderLetterhead && !mention.name.isRelated(to: letterhead.name)
    }
}
