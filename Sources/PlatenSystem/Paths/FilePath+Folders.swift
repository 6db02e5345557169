import Glibc
package import PlatenModel

extension FilePath {
    /// The names in this folder, in no order.
    package func names() throws -> [FilePath] {
        guard let folder = opendir(cString) else { throw SystemError(code: errno, action: "list it", path: self) }
        defer { closedir(folder) }
        var names: [FilePath] = []
        let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
        while true {
            errno = 0
            guard let entry = readdir(folder) else { break }
            let name = FilePath(cString: (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self))
            if name != ".", name != ".." { names.append(name) }
        }
        if errno != 0 { throw SystemError(code: errno, action: "list it", path: self) }
        return names
    }

    /// The names in this folder, or none if there is no such folder.
    package func namesIfPresent() throws -> [FilePath] {
        do {
            return try names()
        } catch let error as SystemError where error.isAbsence {
            return []
        }
    }

    /// Makes this folder and those above it. With `durably`, the new names survive a power cut.
    package func makeFolder(isPrivate: Bool = false, durably: Bool = false) throws {
        if try statusIfPresent()?.isFolder == true { return }
        if !parent.isEmpty, parent != self { try parent.makeFolder(durably: durably) }
        try makeSubfolder(isPrivate: isPrivate)
        if durably { try folder.sync() }
    }

    /// Makes this folder alone, so that nothing is made where the disk of the folder above it has gone.
    package func makeSubfolder(isPrivate: Bool = false) throws {
        do {
            try systemCall("make this folder", self) { mkdir(cString, isPrivate ? 0o700 : 0o777) }
        } catch let error as SystemError where error.isNameTaken {
            // A share may go on saying for a while that there is no such thing as another client has just made.
            guard try statusIfPresent()?.isFolder ?? !isPresent() else { throw error }
        }
    }

    /// Removes a file, or a folder with all that is in it. Links are not followed, and absence is no error.
    package func remove() throws {
        guard let status = try statusIfPresent(followingLinks: false) else { return }
        if status.isFolder {
            for name in try names() { try appending(name).remove() }
        }
        do {
            try systemCall("remove it", self) { status.isFolder ? rmdir(cString) : unlink(cString) }
        } catch let error as SystemError {
            if error.code == EBUSY, isKeptByNFS { return }
            if error.code == ENOTEMPTY, try holdsOnlyWhatNFSKeeps() { return }
            guard error.isAbsence else { throw error }
        }
    }

    /// NFS gives such a name to a file that is removed while it is in use, and removes it itself afterwards.
    private var isKeptByNFS: Bool { name.bytes.starts(with: ".nfs".utf8) }

    private func holdsOnlyWhatNFSKeeps() throws -> Bool {
        try names().map(appending).allSatisfy {
            try $0.isKeptByNFS || ($0.status().isFolder && $0.holdsOnlyWhatNFSKeeps())
        }
    }

    /// Removes an empty folder, and returns whether it is gone. A link, a mount point or a protected folder stays.
    package func removeIfEmpty() throws -> Bool {
        do {
            try systemCall("remove it", self) { rmdir(cString) }
            return true
        } catch let error as SystemError {
            guard error.isAbsence || error.isDenial || [ENOTEMPTY, EEXIST, EBUSY].contains(error.code) else {
                throw error
            }
            return error.code == ENOENT
        }
    }

    /// Whether this path matches a shell pattern, in which `*` also matches slashes.
    package func matches(_ pattern: FilePath) -> Bool { fnmatch(pattern.cString, cString, 0) == 0 }
}
