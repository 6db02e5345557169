import CLinux
import Glibc
package import PlatenModel

/// A mounted file system, as `/proc/self/mountinfo` lists it.
package struct Mount: Sendable, Equatable {
    package let point: FilePath
    /// The file system's type, such as `cifs` or `fuse.rclone`.
    package let type: String
    package let source: String
    package let options: Set<String>

    /// The mount on which an absolute path lies, or would if it were made. Nil inside a `chroot` that is no mount.
    package static func holding(_ path: FilePath) throws -> Mount? {
        let nearest = try path.nearestPresent()
        let descriptor = try systemCall("examine it", nearest) { linux_open_place(nearest.cString) }
        defer { close(descriptor) }
        guard let id = Host.value(of: "mnt_id:", in: FilePath("/proc/self/fdinfo/\(descriptor)")) else { return nil }
        var lines = LineReader(try File(reading: "/proc/self/mountinfo"))
        while let line = try lines.next() {
            if line.starts(with: "\(id) ".utf8) { return Mount(line: line) }
        }
        return nil
    }

    private var isSMB: Bool { type == "cifs" || type == "smb3" }

    var isRclone: Bool { type == "fuse.rclone" }

    /// Whether a file has the same inode number after the next mount. The others make their numbers up as they go.
    package var keepsInodes: Bool {
        if isSMB { return options.contains("serverino") }
        return !type.hasPrefix("fuse") && !["exfat", "vfat"].contains(type)
    }

    /// The program that takes a file for written while it is only in a local cache, if this mount is one's.
    package var writeBackCache: String? {
        if isRclone { return "rclone" }
        return type.hasPrefix("fuse") && source.hasPrefix("http") ? "davfs2" : nil
    }

    /// The option that keeps this share's locks from its other clients, if it was mounted with one.
    package var localLockOption: String? {
        guard type.hasPrefix("nfs") || isSMB else { return nil }
        return ["nobrl", "nolock", "local_lock=all", "local_lock=posix"].first(where: options.contains)
    }
}

extension Mount {
    /// Parses a line of `mountinfo`. The mount point is the fifth field. The type, the source and the options follow a
    /// lone dash.
    package init?(line: [UInt8]) {
        let fields = line.split(separator: UInt8(ascii: " "), omittingEmptySubsequences: false)
        let rest = fields.dropFirst(6).drop { $0 != [UInt8(ascii: "-")] }.map { String(decoding: $0, as: UTF8.self) }
        guard rest.count >= 4 else { return nil }
        point = FilePath(bytes: Self.unescaped(fields[4]))
        type = rest[1]
        source = rest[2]
        options = Set(rest[3].split(separator: ",").map(String.init))
    }

    /// The kernel writes white space and backslashes as a backslash and three octal digits.
    private static func unescaped(_ field: ArraySlice<UInt8>) -> [UInt8] {
        let pieces = field.split(separator: UInt8(ascii: "\\"), omittingEmptySubsequences: false)
        return pieces.dropFirst().reduce(Array(pieces[0])) { bytes, piece in
            let escaped = UInt8(String(decoding: piece.prefix(3), as: UTF8.self), radix: 8)
            return bytes + [escaped].compactMap(\.self) + piece.dropFirst(3)
        }
    }
}

/// The protocol of a network file system.
package enum ShareProtocol: Sendable {
    case nfs, smb

    /// `NFS_SUPER_MAGIC`.
    fileprivate static let nfsMagic = 0x6969
    /// `SMB_SUPER_MAGIC`, `CIFS_SUPER_MAGIC` and `SMB2_SUPER_MAGIC`.
    fileprivate static let smbMagics = [0x517B, 0xFF53_4D42, 0xFE53_4D42]
}

extension FilePath {
    /// How this file is reached, if it is on a share that the kernel mounts.
    package func shareProtocol() throws -> ShareProtocol? {
        let magic = Int(try systemCall("examine it", self) { linux_file_system_magic(cString) })
        if magic == ShareProtocol.nfsMagic { return .nfs }
        return ShareProtocol.smbMagics.contains(magic) ? .smb : nil
    }
}
