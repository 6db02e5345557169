extension String {
    /// A local telephone number has no fewer.
    private static let fewestPhoneDigits = 7

    /// Whether a line looks like an e-mail address, a web address or a telephone number.
    package var isContactDetail: Bool {
        let digits = count(where: \.isNumber)
        return contains("@") || lowercased().contains("www.")
            || (digits >= Self.fewestPhoneDigits && digits * 2 > count)
    }
}
