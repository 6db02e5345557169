import PlatenModel

/// The text, with a form feed at the end of each page.
struct PlainTextFormat: TextFormat {
    func body(of page: EncodedPage, number: Int) -> [UInt8] {
        let formFeed: UInt8 = 0x0C
        return page.text.utf8.filter { $0 != formFeed } + [formFeed]
    }
}
