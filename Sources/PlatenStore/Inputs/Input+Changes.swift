import PlatenInterop
import PlatenModel
import PlatenSystem

/// An input that changed or vanished while it was in work.
package struct InputChanged: Error {
    package init() {}
}

extension FoundFile {
    /// Whether the file is still the one that was found.
    ///
    /// - Parameter sha256: The hash of what was read.
    package func isUnchanged(sha256: String) throws -> Bool {
        guard let now = try path.statusIfPresent() else { return false }
        if now.stamp == status.stamp { return true }
        // Until rclone has uploaded a file, its time changes whenever it is opened.
        guard now.size == status.size, try Mount.holding(path)?.writeBackCache != nil else { return false }
        return try SHA256.of(file: path) == sha256
    }
}

extension Input {
    /// Whether the system says that a program is still writing one of the files. Nil where it does not tell.
    package func isOpenForWriting() throws -> Bool? {
        let answers = try files.map { try $0.path.isOpenForWriting() }
        return answers.contains(true) ? true : answers.contains(nil) ? nil : false
    }

    package static let openForWriting = "a program still has it open for writing"
}

extension ProbedInput {
    package func checkUnchanged() throws {
        for (file, probedFile) in zip(input.files, files) where try !file.isUnchanged(sha256: probedFile.sha256) {
            throw InputChanged()
        }
    }

    /// Throws unless the files can be taken away: they are as they were read, and nobody is about to add to them.
    package func checkAtRest() throws {
        if try input.isOpenForWriting() == true { throw InputChanged() }
        try checkUnchanged()
    }

    /// A program can rewrite a file and put its time back.
    package func checkContent() throws {
        for probedFile in files where try SHA256.of(file: probedFile.path) != probedFile.sha256 { throw InputChanged() }
    }
}
