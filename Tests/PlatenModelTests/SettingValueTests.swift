import PlatenModel
import Testing

@Suite struct SettingValueTests {
    @Test(arguments: [("1-3, 7", [0, 1, 2, 6]), ("7-,2", [1, 6, 7]), ("2–3,3", [1, 2]), ("9", [])])
    func aSelectionTakesPagesInTheFilesOrder(text: String, indices: [Int]) {
        #expect(PageSelection(text)?.indices(of: 8) == indices)
    }

    @Test(arguments: ["", "0", "3-1", "1,,2", "1-2-3", "first"]) func aSelectionMustNamePages(text: String) {
        #expect(PageSelection(text) == nil)
    }

    @Test(arguments: [("deskwe", "deskew"), ("ROTATE", "rotate"), ("cr", nil), ("binarize", nil)])
    func onlyACloseWordIsSuggested(typed: String, meant: String?) {
        #expect(Spelling.nearest(to: typed, among: ["rotate", "deskew", "crop"]) == meant)
    }

    @Test(arguments: [("{date}.pdf", "{date}"), ("a/{stem}.JPG", "a/{stem}"), ("{date}.old", "{date}.old")])
    func aTemplateLosesOnlyAnOutputsExtension(typed: String, text: String) throws {
        #expect(try NameTemplate(typed).text == text)
    }
}
