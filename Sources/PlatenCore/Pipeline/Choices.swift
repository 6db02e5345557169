/// What becomes of text that a PDF page has already.
package enum ExistingTextPolicy: String, CaseIterable, Sendable, Codable {
    case keep, redo, force
}

package enum EngineChoice: String, CaseIterable, Sendable, Codable {
    case auto, tesseract, native
}

package enum ImageTreatment: String, CaseIterable, Sendable, Codable {
    case original, enhanced, compact
}

package enum ImageQuality: String, CaseIterable, Sendable, Codable {
    case low, medium, high
}

package enum OutputFormat: String, CaseIterable, Sendable, Codable {
    case pdf, txt, json, hocr, alto, png, jpeg, tiff, csv, vcf

    package var suffix: String {
        switch self {
        case .alto: "xml"
        case .jpeg: "jpg"
        default: rawValue
        }
    }

    package var isImage: Bool { [.png, .jpeg, .tiff].contains(self) }

    /// Whether this format shows the pages, and not only their text.
    package var holdsPages: Bool { self == .pdf || isImage }
}

/// What becomes of an input once it is dealt with.
package enum Disposal: Hashable, Sendable, Codable {
    case keep
    case delete
    case move(to: FilePath)

    package var folder: FilePath? {
        if case .move(let folder) = self { folder } else { nil }
    }
}

/// Where a stack is cut into documents.
package enum SplitPolicy: String, CaseIterable, Sendable, Codable {
    case none, separator, blank

    /// That of the pages to cut at.
    package var role: Stack.Role? { Stack.Role(rawValue: rawValue) }
}

package enum DateOrder: String, CaseIterable, Sendable, Codable {
    case dayFirst = "day-first"
    case monthFirst = "month-first"
}
