/// The section `enhance` of a pipeline: how pages are made ready for reading.
public struct EnhanceSettings: Hashable, Sendable, Codable {
    /// Whether a page that lies on its side or upside down is turned.
    public var rotate = true
    /// Whether a page that lies askew is straightened.
    public var deskew = true
    /// Whether a sheet is cut out of a photo and flattened.
    public var crop = false
    /// Whether an open book makes two pages.
    public var splitSpreads = false
    /// Whether blank pages are left out.
    public var dropBlank = false

    package init() {}
}
