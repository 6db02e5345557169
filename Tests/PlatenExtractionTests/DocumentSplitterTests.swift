import PlatenModel
import Testing

@testable import PlatenExtraction

@Suite struct DocumentSplitterTests {
    @Test func aStackLosesNoPageWithoutSayingSo() {
        var random = SeededGenerator(seed: 1)
        for _ in 0..<300 {
            let policy = SplitPolicy.allCases.randomElement(using: &random)!
            let splitter = DocumentSplitter(at: policy, dropsBlank: .random(using: &random))
            let pages = (1...Int.random(in: 1...7, using: &random)).map {
                ($0, [PageRole.content, .blank, .separator].randomElement(using: &random)!)
            }
            let groups = splitter.split(pages)
            #expect(!groups.isEmpty)
            #expect(groups.allSatisfy { !$0.pages.isEmpty })
            #expect(
                groups.flatMap { $0.pages.map { $0 + 1 } + $0.dropped.map(\.sourcePage) }.sorted() == pages.map(\.0))
            #expect(!groups.flatMap(\.dropped).contains { $0.reason == "content" })
        }
    }

    @Test func aStackIsCutAtSeparatorsAndNumbered() {
        let roles: [PageRole] = [.content, .separator, .blank, .content, .content]
        let groups = DocumentSplitter(at: .separator, dropsBlank: true).split(zip(1..., roles).map { ($0, $1) })
        #expect(groups.map(\.pages) == [[0], [3, 4]])
        #expect(groups.map(\.numbering) == ["-001", "-002"])
    }

    @Test func frontsAndReversedBacksAreCollated() {
        #expect(DocumentSplitter.collated(6) == [0, 5, 1, 4, 2, 3])
    }
}
