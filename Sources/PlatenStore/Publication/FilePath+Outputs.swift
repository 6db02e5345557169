import PlatenInterop
import PlatenModel
import PlatenSystem

extension FilePath {
    /// The hash of a file below this folder. Nil if nothing has the name, and empty if that is no readable file.
    func hash(ofOutput name: FilePath) throws -> String? {
        let path = appending(name)
        return try path.statusIfPresent(followingLinks: false).map {
            try $0.isFile && path.isReadable() ? SHA256.of(file: path) : ""
        }
    }

    /// Removes the folders below this one that held these outputs, and their parents, as far as they are empty now.
    func removeEmptyFolders(ofOutputs names: [FilePath]) throws {
        for var folder in Set(names.map(\.parent)) {
            while !folder.isEmpty, try appending(folder).removeIfEmpty() { folder = folder.parent }
        }
    }
}
