package import PlatenModel

/// The files that stand in for an input, and which of its pages they are said to hold.
package struct Manifest: Sendable, Codable {
    package struct File: Sendable, Codable {
        package let path: FilePath
        package let format: OutputFormat
        package let sha256: String
    }

    package struct Document: Sendable, Codable {
        package let slots: [PageSlot]
        /// The pages that the pipeline left out on purpose, by their numbers in the input.
        let dropped: [Int]
        package let files: [File]

        init(_ document: OutputDocument, files: [File]) {
            slots = document.slots
            dropped = document.summary.dropped.map(\.sourcePage)
            self.files = files
        }
    }

    package let inputFiles: [StoredResult.FilePages]
    package let documents: [Document]

    /// For each side that was read, its number in the input.
    package var sourcePages: [Int] { inputFiles.sourcePages }

    /// The pages that are neither in a document nor left out on purpose.
    package var missingPages: [Int] {
        let heldSides = Set(documents.flatMap(\.slots).map(\.side))
        let dropped = Set(documents.flatMap(\.dropped))
        return zip(1..., sourcePages).filter { !heldSides.contains($0) && !dropped.contains($1) }.map(\.1)
    }
}

extension Manifest {
    /// Of what has just been exported, with the earlier outputs that stay as they are.
    package init(_ export: StagedOutputs, of files: [ProbedFile], beside unchangedOutputs: Manifest?) {
        inputFiles = files.map(StoredResult.FilePages.init)
        documents = export.documents.enumerated().map { number, staged in
            let made = staged.files.map { File(path: $0.path, format: $0.format, sha256: $0.sha256) }
            let kept = unchangedOutputs?.documents.dropFirst(number).first?.files ?? []
            return Document(staged.document, files: made + kept)
        }
    }

    /// Of a stored result's outputs in the given formats.
    package init(_ result: StoredResult, formats: [OutputFormat], in root: FilePath) {
        let outputs = Dictionary(grouping: result.outputs.filter { formats.contains($0.format) }, by: \.document)
        inputFiles = result.files
        documents = result.documents.enumerated().map { number, filed in
            let files = outputs[number]?.map {
                File(path: root.appending($0.name), format: $0.format, sha256: $0.sha256)
            }
            return Document(filed.document, files: files ?? [])
        }
    }
}
