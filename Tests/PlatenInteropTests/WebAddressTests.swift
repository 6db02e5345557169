import PlatenInterop
import Testing

/// Addresses are only parsed here. Nothing connects to them.
@Suite struct WebAddressTests {
    @Test(arguments: [
        ("http://LOCALHOST:8080", true), ("http://127.3.2.1/v1", true), ("http://[::1]", true),
        ("http://127.0.0.1.example.com", false), ("https://example.com", false),
    ])
    func onlyThisMachineIsLoopback(text: String, isLoopback: Bool) {
        #expect(WebAddress(text)?.isLoopback == isLoopback)
    }

    @Test(arguments: ["ftp://example.com", "http://a:b@example.com", "http://example.com/?a", "example.com"])
    func anAddressWithMoreOrLessThanAHostAndAPathIsRefused(text: String) {
        #expect(WebAddress(text) == nil)
    }
}
