package import PlatenModel

extension KnownSenders {
    /// The latest papers are kept, since each costs time with every document.
    private static let mostPapers = 8

    /// - Returns: The sender's name. Nil if the correction teaches nothing.
    @discardableResult
    package mutating func learn(_ lesson: Lesson, owner: Owner) -> String? {
        guard !lesson.keys.isEmpty, lesson.after.hasSender, !lesson.before.contradictsItself else { return nil }
        let page = Stationery(pages: lesson.pages, owner: owner)
        guard let name = lesson.after.senderName ?? page.letterhead.first, !page.rows.isEmpty else { return nil }
        var others = senders
        var sender = takeSender(of: lesson, on: page, from: &others) ?? Sender(name: name, isNameConfirmed: false)
        if let confirmed = lesson.confirmedName {
            sender.name = confirmed
            sender.isNameConfirmed = true
        }
        let paper = Self.paper(of: page, name: sender.name, takenName: lesson.before.senderName)
        sender.papers = (sender.papers.filter { $0 != paper } + [paper]).suffix(Self.mostPapers)
        sender.learnAccounts(from: lesson, on: page)
        if lesson.keys.contains("tags") { sender.learnTags(from: lesson) }
        sender.learnFields(from: lesson)
        self = KnownSenders(others + [sender])
        return sender.name
    }

    /// - Returns: The names of the senders that were forgotten.
    package mutating func forget(_ name: String) -> [String] {
        let exact = senders.filter { $0.name == name }
        let meant = exact.isEmpty ? senders.filter { $0.name.lowercased() == name.lowercased() } : exact
        self = KnownSenders(senders.filter { !meant.contains($0) })
        return meant.map(\.name)
    }

    /// Takes the sender that a lesson is about out of the list, without the paper that the lesson replaces.
    private func takeSender(of lesson: Lesson, on page: Stationery, from list: inout [Sender]) -> Sender? {
        let identified = identify(lesson.before, on: page)
        guard let name = lesson.confirmedName else {
            guard let identified else { return nil }
            if identified.match.isSamePaper { list[identified.sender].papers.remove(at: identified.paper) }
            return list.remove(at: identified.sender)
        }
        let named = index(ofConfirmed: name)
        var taken = named.map { [$0] } ?? []
        // A paper that has been given another name is no longer the first sender's. On one that is only like it,
        // the new name is another sender's.
        if let identified, identified.match.isSamePaper || !senders[identified.sender].isNameConfirmed {
            if identified.match.isSamePaper { list[identified.sender].papers.remove(at: identified.paper) }
            let isSameSender = list[identified.sender].papers.isEmpty || !senders[identified.sender].isNameConfirmed
            if isSameSender, identified.sender != named { taken.append(identified.sender) }
        }
        let parts = taken.map { list[$0] }
        list = list.indices.filter { !taken.contains($0) }.map { list[$0] }
        return parts.first.map { parts.dropFirst().reduce($0) { $0.joined(with: $1) } }
    }

    private static func paper(of page: Stationery, name: String, takenName: String?) -> Sender.Paper {
        let key = PrintedName.key(of: name)
        let names = PrintedName.all(key, on: page)
        let printed = names.first(where: \.isExact) ?? names.first
        // Of a name that runs on into the next row, the span has only a part.
        let isWhole =
            printed.map { key.resembles(FoldedText($0.span.text), lettersForEachEdit: PrintedName.lettersForEachEdit) }
            == true
        return Sender.Paper(
            printedName: printed.map { isWhole ? $0.span.text : name }, neighbours: printed?.neighbours ?? [],
            takenName: takenName, identifiers: page.identifiers, letterhead: page.letterhead)
    }
}

extension Sender {
    fileprivate func joined(with other: Sender) -> Sender {
        var joined = self
        joined.papers += other.papers
        joined.tags = (tags + other.tags).uniqued
        joined.fields.merge(other.fields) { own, _ in own }
        if accounts.isEmpty { joined.accounts = other.accounts }
        return joined
    }

    /// Its first accounts are those of a paper whose sender or IBAN a person has set. It gets another only from a
    /// person who sets that very IBAN, and loses one that a person takes back.
    fileprivate mutating func learnAccounts(from lesson: Lesson, on page: Stationery) {
        let stated = [lesson.after.fields["iban"]?.value].compactMap(\.self)
        guard lesson.keys.contains("iban") else {
            if accounts.isEmpty, lesson.confirmedName != nil { accounts = (stated + page.accounts).uniqued }
            return
        }
        let takenBack = lesson.before.fields["iban"]?.value
        let isPrinted = !stated.isEmpty && stated.allSatisfy(page.accounts.contains)
        let others = accounts.isEmpty && isPrinted ? page.accounts : accounts
        accounts = (stated + others.filter { $0 != takenBack }).uniqued
    }

    fileprivate mutating func learnTags(from lesson: Lesson) {
        let given = lesson.after.tags
        let removed = lesson.before.tags.filter { !given.contains($0) }
        removedTags = (removedTags + removed.filter { !tags.contains($0) }).uniqued.filter { !given.contains($0) }
        // What a rule gave this document, it need not give the next.
        tags = (tags + given.filter { !lesson.before.tags.contains($0) }).uniqued.filter { !removed.contains($0) }
    }

    fileprivate mutating func learnFields(from lesson: Lesson) {
        for name in lesson.fieldsWithPlace {
            guard let value = lesson.after.fields[name]?.value,
                let taught = FieldLesson(
                    field: name, value: value, former: lesson.before.fields[name], pages: lesson.pages)
            else { continue }
            fields[name] = fields[name]?.followed(by: taught) ?? taught
        }
    }
}
