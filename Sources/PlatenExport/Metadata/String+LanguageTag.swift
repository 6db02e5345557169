extension String {
    /// Whether it has the form of a language tag (RFC 3066), such as `de-CH`.
    var isLanguageTag: Bool { wholeMatch(of: /[a-zA-Z]{1,8}(-[a-zA-Z0-9]{1,8})*/) != nil }
}
