/// What a page does in a stack. The names are stored with results, and never change.
package enum PageRole: String, Sendable, Codable {
    case content, blank, separator
}

extension Page {
    package func role(separatorText: String) -> PageRole {
        if barcodes.contains(where: { $0.text.trimmed == separatorText }) { return .separator }
        return blank ? .blank : .content
    }
}
