import CLinux
package import PlatenModel

extension Host {
    /// The cores that affinity and the control groups' quotas allow.
    package static var usableCores: Int {
        let root: FilePath = "/sys/fs/cgroup"
        let group = words(in: "/proc/self/cgroup").first { $0.hasPrefix("0::") }?.dropFirst(3) ?? ""
        let groups = FilePath(String(group)).components.reduce([root]) { $0 + [$0[$0.count - 1].appending($1)] }
        let legacy = ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"].flatMap { words(in: root.appending($0)) }
        let quotas = (groups.map { words(in: $0.appending("cpu.max")) } + [legacy]).compactMap { fields -> Int? in
            let numbers = fields.compactMap { Int($0) }.filter { $0 > 0 }
            return numbers.count == 2 ? (numbers[0] + numbers[1] - 1) / numbers[1] : nil
        }
        return max(1, quotas.reduce(Int(linux_usable_processors()), min))
    }

    /// The most memory that this process has held.
    package static var peakMegabytes: Int {
        let kilobytes = words(in: "/proc/self/status").drop { $0 != "VmHWM:" }.dropFirst().first
        return (kilobytes.flatMap { Int($0) } ?? 0) / 1024
    }

    /// Merging keeps a file open for each PDF, and `--in-place` a ledger for each folder.
    package static func raiseOpenFileLimit() { linux_raise_open_file_limit() }

    /// Gives freed memory back to the system.
    package static func trimMemory() { linux_trim_memory() }

    /// Of one of the kernel's small files. None if it is absent.
    package static func words(in path: FilePath) -> [String] {
        ((try? File(reading: path).readSome(upTo: 4096)) ?? []).split { $0 <= UInt8(ascii: " ") }
            .map { String(decoding: $0, as: UTF8.self) }
    }
}
