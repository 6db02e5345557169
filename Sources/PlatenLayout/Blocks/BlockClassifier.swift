import PlatenModel

/// Tells the role of each paragraph in a column.
struct BlockClassifier {
    /// The size of the page's body text.
    let em: Em
    let page: Page
    let flow: TextFlow
    /// The boxes of the page's tables and figures.
    let floats: [Box]

    /// A heading has no more rows and words than this.
    private static let mostHeadingRows = 4
    private static let mostHeadingWords = 22
    /// With more words, what ends in a full stop is a sentence.
    private static let mostWordsBeforeStop = 4
    /// A heading that only its capitals or its number mark has no more words than this.
    private static let mostWordsInPlainHeading = 10
    /// In ems. A wider space parts two cells, and no two words of a heading.
    private static let widestSpaceInHeading = 2.0
    /// What is read with less confidence is more likely a logo or a part of a picture.
    private static let leastHeadingConfidence = 0.7
    // Of the body text's size: large enough to be a heading for that alone, and whatever it says; too small to be one.
    private static let headingSize = 1.17
    private static let titleSize = 1.6
    private static let smallestHeading = 0.8
    /// Of the body text's size. This is enough for a line that stands alone, with a capital to each word.
    private static let slightlyLarger = 1.09
    /// Of the body text's size. Footnotes and captions are smaller than this.
    private static let smallPrint = 0.92
    /// Footnotes stand below this share of the page's height.
    private static let topOfFootnotes = 0.5
    /// In ems. A caption stands no farther from its figure, and has no more rows than this unless it is labelled.
    private static let farthestCaption = 2.0
    private static let mostCaptionRows = 4
    /// In ems. A list that starts this much farther in is nested.
    private static let leastNesting = 0.8
    private static let pointsPerInch = 72.0

    func blocks(of paragraphs: [Paragraph]) -> [DraftBlock] {
        let firstFootnote = firstFootnote(in: paragraphs)
        var indents: [Int] = []
        return paragraphs.enumerated().map { index, paragraph in
            let kind = index >= firstFootnote ? .footnote : kind(of: index, in: paragraphs)
            var draft = paragraph.draft(as: kind)
            if kind == .listItem {
                draft.block.depth = depth(of: paragraph, within: &indents)
            } else {
                indents = []
            }
            if kind == .heading { note(styleOf: paragraph, in: &draft.block) }
            return draft
        }
    }

    func note(styleOf paragraph: Paragraph, in block: inout Block) {
        block.level = block.kind == .heading ? 1 : nil
        block.typeSize = (paragraph.em.pixels * Self.pointsPerInch / page.dpi).rounded(places: 1)
        block.bold = paragraph.isBold ? true : nil
    }

    private func kind(of index: Int, in paragraphs: [Paragraph]) -> Block.Kind {
        let paragraph = paragraphs[index]
        if isCaption(index, in: paragraphs) { return .caption }
        if isHeading(paragraph, before: paragraphs.dropFirst(index + 1).first) { return .heading }
        guard let marker = paragraph.rows[0].marker else { return .paragraph }
        // An initial starts a name, unless another item is near.
        let neighbours = [index - 1, index + 1].filter(paragraphs.indices.contains)
        return marker != .letter || neighbours.contains { paragraphs[$0].rows[0].marker != nil }
            ? .listItem : .paragraph
    }

    /// A table may have several notes, one under the other.
    private func isCaption(_ index: Int, in paragraphs: [Paragraph]) -> Bool {
        let notes = paragraphs[...index].reversed().prefix { $0.rows[0].text.startsNote }
        return paragraphs[max(0, index - notes.count)...index].contains(where: isCaption)
    }

    private func isCaption(_ paragraph: Paragraph) -> Bool {
        let text = paragraph.rows[0].text
        if text.startsCaption { return true }
        let box = paragraph.box
        let isUnderFloat = floats.contains { float in
            float.top < box.top && box.top - float.bottom < Self.farthestCaption * em
                && 2 * float.overlap(across: box) > box.width
        }
        let isSmall = paragraph.em / em < Self.smallPrint && paragraph.rows.count <= Self.mostCaptionRows
        return isUnderFloat && (text.startsNote || (isSmall && flow == .columns))
    }

    private func isHeading(_ paragraph: Paragraph, before next: Paragraph?) -> Bool {
        let size = paragraph.em / em
        guard paragraph.rows.count <= Self.mostHeadingRows, size >= Self.smallestHeading,
            paragraph.wordCount <= Self.mostHeadingWords, paragraph.rows[0].marker != .bullet,
            paragraph.rows.flatMap(\.row.words).meanConfidence >= Self.leastHeadingConfidence
        else { return false }
        let text = paragraph.text
        guard text.count(where: \.isLetter) > 2 else {
            return size >= Self.titleSize && Int(text) != nil && next != nil
        }
        let isNumber = text.isNumeric && (size < Self.titleSize || text.first?.isLetter != true)
        let hasAmount =
            text.contains(where: \.isNumber) && text.utf8.contains(UInt8(ascii: ":"))
            && text.contains(/: [^ ]*\d[.,]\d/)
        guard !isNumber, !hasAmount, !hasCells(paragraph) else { return false }
        if size >= Self.titleSize { return true }
        let isSentence =
            text.endsSentence && text.last != "?"
            && paragraph.wordCount > (text.last == ":" ? Self.mostWordsInPlainHeading : Self.mostWordsBeforeStop)
        guard !isSentence, !text.startsInLowercase, !text.breaksOff, !text.startsNote, flow != .rows else {
            return false
        }
        if size >= Self.headingSize || paragraph.isBold { return true }
        guard flow == .columns, paragraph.isSetOff, paragraph.rows.count == 1, !text.endsSentence,
            paragraph.wordCount <= Self.mostWordsInPlainHeading
        else { return false }
        if size >= Self.slightlyLarger, text.isInTitleCase { return true }
        guard let next, next.rows.count > 1, next.rows[0].marker == nil else { return false }
        return text.isInCapitals || text.sectionDepth != nil
    }

    /// Whether a row has parts far apart, as an entry of a table of contents has. A heading's number may stand apart.
    private func hasCells(_ paragraph: Paragraph) -> Bool {
        paragraph.rows.contains { row in
            let phrases = row.row.phrases(partedBy: Self.widestSpaceInHeading)
            return phrases.dropFirst(row.text.sectionDepth == nil ? 0 : 1).count > 1
        }
    }

    /// The index from which on a column has only footnotes: small print, under a rule or with a note's sign.
    private func firstFootnote(in paragraphs: [Paragraph]) -> Int {
        guard flow == .columns else { return paragraphs.count }
        let smallPrint = paragraphs.indices.reversed().prefix { index in
            paragraphs[index].em / em < Self.smallPrint
                && Double(paragraphs[index].box.top) > Self.topOfFootnotes * Double(page.height)
        }
        return smallPrint.last { index in
            let first = paragraphs[index].rows[0]
            let hasSign = first.text.first.map { $0.isNumber || "*†‡".contains($0) } == true
            return paragraphs[index].isSetOff && paragraphs[index].wordCount > 1 && (first.isUnderRule || hasSign)
        } ?? paragraphs.count
    }

    /// - Parameter indents: Those of the lists that are open, from the outermost.
    private func depth(of item: Paragraph, within indents: inout [Int]) -> Int {
        let first = item.rows[0]
        let left = first.hasBullet ? first.box.left : first.row.words[1].box.left
        indents.removeAll { $0 > left + Self.leastNesting * em }
        if indents.last.map({ left > $0 + Self.leastNesting * em }) ?? true { indents.append(left) }
        return indents.count
    }
}
