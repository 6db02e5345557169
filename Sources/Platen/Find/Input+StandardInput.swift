import PlatenModel
import PlatenStore
import PlatenSystem

extension Input {
    init(savingStandardInputIn folder: FilePath, limits: Limits) throws {
        let path = folder.appending("stdin")
        let file = try File(creating: path)
        var size = 0
        // One chunk past the limit is enough for the probe to refuse it.
        while Double(size) <= limits.fileMegabytes * 1e6, case let chunk = try File.standardInput.readSome(),
            !chunk.isEmpty
        {
            try file.write(chunk)
            size += chunk.count
        }
        try file.finish()
        self.init(FoundFile(shown: "-", path: path, relative: path.name, status: try path.status()))
        wasNamed = true
        isStream = true
    }
}
