import PlatenModel

/// A number or an address that belongs to one business. Its keys are on users' disks, and never change.
package struct Identifier: Hashable, Sendable, Codable {
    package enum Kind: String, Sendable, Codable {
        /// In a tax or company register.
        case registration
        case iban
        case phone
        /// A web site's domain, or an e-mail address.
        case address
    }

    package let kind: Kind
    /// Of a registration number, its digits. Of a telephone number, the last ones, which no dialling code changes.
    package let value: String

    private enum CodingKeys: String, CodingKey { case kind, value }

    private static let digitsForEachMisreading = 5

    /// Whether one may be a misreading of the other. That proves nothing, since neighbours have such numbers too.
    func isNear(_ other: Identifier) -> Bool {
        guard kind == other.kind else { return false }
        // OCR miscounts a run of zeros.
        let texts = [value, other.value].map { FoldedText(String($0.drop { $0 == "0" })) }
        return texts[0].resembles(texts[1], lettersForEachEdit: Self.digitsForEachMisreading)
    }
}
