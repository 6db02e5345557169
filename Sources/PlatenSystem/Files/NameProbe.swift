import Glibc
package import PlatenModel

/// Finds out which names a disk takes, by trying them. Nothing else tells: a share's rules are its server's.
package struct NameProbe {
    /// A folder on that disk, which the probe makes and removes.
    private let folder: FilePath

    package init(in folder: FilePath) {
        self.folder = folder
    }

    /// The relative path with each component in the first spelling that the disk takes.
    ///
    /// - Parameter ending: The longest that will be added to the last component. Nil if that has its own.
    package func acceptable(_ path: FilePath, ending: String? = nil) throws -> FilePath {
        let components = path.components
        var accepted: FilePath = ""
        for (index, name) in components.enumerated() {
            let isLast = index == components.count - 1
            accepted = try accepted.appending(acceptable(name: name, ending: isLast ? (ending ?? "") : ""))
        }
        return accepted
    }

    private func acceptable(name: FilePath, ending: String) throws -> FilePath {
        guard !PortableName.isSafeEverywhere(name.extended(by: ending)) else { return name }
        // A folder that cannot be written is an error of its own, and says nothing about a name.
        try folder.remove()
        try folder.makeSubfolder()
        let spellings = PortableName.spellings(of: name)
        let taken = try spellings.first { try takes($0.extended(by: ending)) }
        try folder.remove()
        return taken ?? name
    }

    /// Some disks refuse a name, each with an error of its own choice, and others store a different one.
    private func takes(_ name: FilePath) throws -> Bool {
        let path = folder.appending(name)
        do {
            try File(creating: path).close()
        } catch let error as SystemError where error.isRefusalOfName {
            return false
        }
        let stored = try folder.names()
        // By the name that it was opened with first, since an SMB client keeps it open under that one for a second.
        for name in [name] + stored { try folder.appending(name).remove() }
        return stored == [name]
    }
}

extension SystemError {
    fileprivate var isRefusalOfName: Bool {
        isAbsence || isAboutTheFile || isUnsupported || [EILSEQ, EBADMSG, EOVERFLOW].contains(code)
    }
}
