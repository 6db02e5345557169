import PlatenCore
import PlatenNative
import PlatenSystem

extension Disposal {
    /// Moves or deletes an input, unless it is no longer the file that was read.
    ///
    /// - Parameter sha256: The hash of what was read, if it got that far.
    /// - Returns: Where the file is now, if it was moved.
    @discardableResult
    func apply(to input: Request.Input, sha256: String?) throws -> FilePath? {
        guard self != .keep else { return nil }
        func isUnchanged() throws -> Bool { try input.path.statusIfPresent()?.stamp == input.status.stamp }
        // A program can rewrite a file and put its time back.
        guard try isUnchanged(), try sha256.map({ try SHA256.of(file: input.path) == $0 }) ?? true, try isUnchanged()
        else {
            throw InputChanged()
        }
        guard let folder else {
            try input.path.remove()
            return nil
        }
        let wanted = folder.appending(input.relative)
        try wanted.parent.makeFolder(durably: true)
        var number = 1
        while true {
            let suffix = wanted.bytes.dropFirst(wanted.withoutSuffix.bytes.count)
            let target =
                number == 1 ? wanted : FilePath(bytes: wanted.withoutSuffix.extended(by: "-\(number)").bytes + suffix)
            if try move(input, to: target) { return target }
            number += 1
        }
    }

    /// False if another file has the name.
    private func move(_ input: Request.Input, to target: FilePath) throws -> Bool {
        // A move to another disk that was killed halfway has left its copy there already.
        if let holder = try target.statusIfPresent(followingLinks: false), holder.isFile,
            holder.size == input.status.size,
            holder.stamp.modified == input.status.stamp.modified, target.resolved != input.path.resolved,
            try SHA256.of(file: target) == SHA256.of(file: input.path)
        {
            try input.path.remove()
            return true
        }
        do {
            guard !target.exists else { return false }
            try input.path.move(to: target, replacing: false)
            return true
        } catch let error as SystemError where error.isNameTaken {
            return false
        }
    }
}

/// An input that changed or vanished while it was in work.
struct InputChanged: Error {}
