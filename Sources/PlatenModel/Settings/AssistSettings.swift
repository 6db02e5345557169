/// The section `assist` of a pipeline: whether and how language models are asked about what the rules leave open.
public struct AssistSettings: Hashable, Sendable, Codable {
    /// Whether any is asked. In a pipeline file, having the section turns it on.
    public var isOn = false
    /// The names of the providers to ask. Empty for all, in their own order.
    public var providers: [String] = []
    /// How long each provider may take over a document.
    public var seconds = 30.0
    /// The most characters of a document that are sent.
    public var characters = 6000
    /// Whether passports and identity cards are sent too.
    public var sendsIdentityPapers = false

    package init() {}
}
