import CLinux
package import PlatenModel

extension Host {
    /// The cores that affinity and the control groups' quotas allow.
    package static var usableCores: Int {
        let root: FilePath = "/sys/fs/cgroup"
        let unifiedPrefix = "0::"
        let entry = words(in: "/proc/self/cgroup").first { $0.hasPrefix(unifiedPrefix) }
        let legacyQuota = ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"].flatMap { words(in: root.appending($0)) }
        // The quota of every group above this process's own binds it too.
        var group = root
        var quotas = [words(in: group.appending("cpu.max"))]
        for name in FilePath(String(entry?.dropFirst(unifiedPrefix.count) ?? "")).components {
            group = group.appending(name)
            quotas.append(words(in: group.appending("cpu.max")))
        }
        let limits = (quotas + [legacyQuota]).compactMap(cores(inQuota:))
        return max(1, limits.reduce(Int(linux_usable_processors()), min))
    }

    /// The cores that a control group's time and period amount to, rounded up. Nil where the time is unlimited.
    static func cores(inQuota fields: [String]) -> Int? {
        let numbers = fields.compactMap { Int($0) }.filter { $0 > 0 }
        return numbers.count == 2 ? (numbers[0] + numbers[1] - 1) / numbers[1] : nil
    }

    /// The most memory that this process has held.
    package static var peakMegabytes: Int {
        let kilobytes = value(of: "VmHWM:", in: "/proc/self/status")
        return (kilobytes.flatMap { Int($0) } ?? 0) / 1024
    }

    /// Raises the limit on open files as far as it may go. Merging keeps a file open for each PDF, and `--in-place` a
    /// ledger for each folder.
    package static func raiseOpenFileLimit() { linux_raise_open_file_limit() }

    /// Gives freed memory back to the system.
    package static func trimMemory() { linux_trim_memory() }

    /// Keeps freed memory for the next page. Memory that is new to a process costs a page fault for every 4 kB.
    package static func keepFreedMemory() {
        linux_keep_freed_memory(largestKeptBlockBytes, mostKeptBytes)
    }

    /// The most that glibc allows, and enough for the images of a usual page.
    private static let largestKeptBlockBytes: Int32 = 32 << 20
    private static let mostKeptBytes: Int32 = 96 << 20

    /// Has all threads share two heaps. By default there are eight for each core, and each keeps what was freed in it.
    package static func shareHeaps() { linux_limit_heaps(2) }

    /// One page, which is as much as the files of interest in `/proc` and `/sys` hold.
    private static let kernelFileBytes = 4096

    /// The words in one of the kernel's small files. None if it is absent.
    package static func words(in path: FilePath) -> [String] {
        let bytes = (try? File(reading: path).readSome(upTo: kernelFileBytes)) ?? []
        return bytes.split { $0 <= UInt8(ascii: " ") }.map { String(decoding: $0, as: UTF8.self) }
    }

    /// The word that follows `key` in one of the kernel's small files.
    static func value(of key: String, in path: FilePath) -> String? {
        words(in: path).drop { $0 != key }.dropFirst().first
    }
}
