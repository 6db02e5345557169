import PlatenLayout
import PlatenModel
import Testing

@Suite struct OutlineTests {
    private func document(pages: Int, _ write: (inout PageDraft, _ index: Int) -> Void) throws -> [Page] {
        try DocumentOutline.settling(
            (0..<pages).map { index in
                var draft = PageDraft()
                write(&draft, index)
                return try draft.laidOut()
            })
    }

    @Test func aHeadingsLevelIsItsRankInTheWholeDocument() throws {
        let headings = [("The Orchard", 40), ("Early Years", 28), ("Dry Summers", 28), ("The Pond", 40)]
        let pages = try document(pages: 4) { draft, index in
            draft.write(headings[index].0, x: 100, y: 300, size: headings[index].1)
            draft.write(prose: index, y: 360)
        }
        #expect(pages.map(\.blocks[0].level) == [1, 2, 2, 1])
    }

    @Test func numbersRankHeadingsOfOneSize() throws {
        let headings = ["1 Soil", "1.1 Clay", "1.1.1 Drains", "2 Water"]
        let pages = try document(pages: 4) { draft, index in
            draft.write(headings[index], x: 100, y: 300, isBold: true)
            draft.write(prose: index, y: 340)
        }
        #expect(pages.map(\.blocks[0].level) == [1, 2, 3, 1])
    }

    @Test(arguments: [(1, Block.Kind.heading), (4, .header)])
    func whatStandsAtTheTopOfEachPageIsARunningHead(pageCount: Int, kind: Block.Kind) throws {
        let pages = try document(pages: pageCount) { draft, index in
            draft.write("Orchard Society", x: 100, y: 120, size: 30)
            draft.write(prose: index, y: 300)
            draft.write(prose: index + 1, y: 420)
        }
        #expect(pages.map(\.blocks[0].kind) == Array(repeating: kind, count: pageCount))
    }

    @Test(arguments: [("and so the trees at the top of the field", true), ("The trees at the top of the field", false)])
    func aParagraphGoesOnOverThePageIfItsSentenceDoes(start: String, continues: Bool) throws {
        let texts = [
            "Three dry summers have changed our view of it" + (continues ? "" : "."), start + " drop their fruit.",
        ]
        let pages = try document(pages: 2) { draft, index in
            draft.write(wrapping: texts[index], x: 100, y: 600, width: 300)
        }
        #expect(pages.map(\.blocks[0].continues) == [false, continues])
    }

    @Test func theNotesUnderATableAreNoPartOfTheSentenceThatItBreaksOff() throws {
        let pages = try document(pages: 1) { draft, _ in
            draft.write(prose: 0, y: 200)
            draft.write("Three dry summers have changed our view of", x: 100, y: 480)
            let rows = ["Variety|Trees|Weight", "Bramley|12|410.5", "Pippin|7|95.0", "Russet|30|20.8"]
            draft.write(table: rows, columns: [100, 400, 600], y: 600)
            draft.write("Note: Weights are in kilograms.", x: 100, y: 750)
            draft.write("Source: The society's own ledger.", x: 100, y: 830)
        }
        #expect(pages[0].blocks.suffix(3).map(\.kind) == [.table, .caption, .caption])
        #expect(pages[0].blocks.allSatisfy { !$0.continues })
    }

    @Test(arguments: [("Variety|Trees|Weight", true), ("Codling|3|18.0", true), ("Month|Rain|Sun", false)])
    func aTableGoesOnOverThePageUnlessItHasOtherHeads(firstRow: String, continues: Bool) throws {
        let pages = try document(pages: 2) { draft, index in
            let rows = [
                index == 0 ? "Variety|Trees|Weight" : firstRow, "Bramley|12|410.5", "Pippin|7|95.0", "Russet|30|20.8",
            ]
            draft.write(table: rows, columns: [100, 400, 600], y: 600)
        }
        #expect(pages.flatMap(\.tables).map(\.continues) == [false, continues])
    }
}
