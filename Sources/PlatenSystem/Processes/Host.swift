import CLinux
import Glibc
package import PlatenCore

/// This process and the machine that it runs on.
package enum Host {
    /// The arguments after the program's name, as bytes, since a file name need not be UTF-8.
    package static var arguments: [[UInt8]] {
        (1..<Int(max(1, CommandLine.argc))).compactMap { CommandLine.unsafeArgv[$0].map(bytes) }
    }

    static var environment: [[UInt8]] {
        Array(sequence(first: environ) { $0 + 1 }.lazy.map(\.pointee).prefix { $0 != nil }.compactMap { $0.map(bytes) })
    }

    private static func bytes(of string: UnsafeMutablePointer<CChar>) -> [UInt8] {
        Array(UnsafeRawBufferPointer(start: string, count: strlen(string)))
    }

    /// Nil for a variable that is unset or empty.
    package static func variable(_ name: String) -> String? {
        getenv(name).map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
    }

    /// The running program, even after an upgrade has replaced its file.
    package static let executable: FilePath = "/proc/self/exe"

    package static var nanosecondsSince1970: Int {
        var now = timespec()
        clock_gettime(CLOCK_REALTIME, &now)
        return now.tv_sec * 1_000_000_000 + now.tv_nsec
    }

    package static var microsecondsSinceBoot: Int {
        var time = timespec()
        clock_gettime(CLOCK_MONOTONIC, &time)
        return time.tv_sec * 1_000_000 + time.tv_nsec / 1000
    }

    /// The processor time that this thread has used.
    package static var threadTime: Duration {
        var time = timespec()
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
        return Duration(time)
    }

    /// The most memory that this process has held.
    package static var peakMegabytes: Int {
        let status = String(
            decoding: (try? File(stream: "/proc/self/status").readAll(upTo: 1 << 16)) ?? [], as: UTF8.self)
        return
            (status.split(separator: "\n").first { $0.hasPrefix("VmHWM") }.flatMap { Int($0.filter(\.isNumber)) } ?? 0)
            / 1024
    }

    package static func sleep(for duration: Duration) { _ = try? File.poll([], for: duration) }

    package static func hasProgram(_ name: String) -> Bool {
        let folders = name.contains("/") ? [""] : (variable("PATH") ?? "/usr/bin:/bin").split(separator: ":")
        return folders.contains { access(FilePath(String($0)).appending(name).cString, X_OK) == 0 }
    }

    /// The cores that affinity and the control groups' quotas allow.
    package static var usableCores: Int {
        func words(_ path: FilePath) -> [Substring] {
            String(decoding: (try? File(reading: path).readSome()) ?? [], as: UTF8.self).split(
                whereSeparator: \.isWhitespace)
        }
        let root: FilePath = "/sys/fs/cgroup"
        let group =
            words("/proc/self/cgroup").first { $0.hasPrefix("0::") }.map { FilePath(String($0.dropFirst(3))) } ?? ""
        let groups = group.components.reduce([root]) { $0 + [$0[$0.count - 1].appending($1)] }
        let legacy = words(root.appending("cpu/cpu.cfs_quota_us")) + words(root.appending("cpu/cpu.cfs_period_us"))
        let quotas = (groups.map { words($0.appending("cpu.max")) } + [legacy]).compactMap { fields -> Int? in
            let numbers = fields.compactMap { Int($0) }.filter { $0 > 0 }
            return numbers.count == 2 ? (numbers[0] + numbers[1] - 1) / numbers[1] : nil
        }
        return max(1, quotas.reduce(Int(linux_usable_processors()), min))
    }

    /// What `ps` and `top` show. A process that was started through `executable` would be called "exe".
    package static func setProcessName(_ name: String) {
        try? File(updating: "/proc/self/comm").write(name)
    }

    /// Merging keeps a file open for each PDF, and `--in-place` a ledger for each folder.
    package static func raiseOpenFileLimit() { linux_raise_open_file_limit() }

    /// Gives freed memory back to the system.
    package static func trimMemory() { linux_trim_memory() }

    /// Returns the real standard output, and sends whatever libraries print there to standard error instead.
    package static func reserveStandardOutput() throws -> File {
        let copy = try systemCall("keep standard output") { fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3) }
        dup2(STDERR_FILENO, STDOUT_FILENO)
        return File(descriptor: copy, path: "standard output")
    }

    /// Starts this program again in this process, unless the variable has that value. Some libraries read the
    /// environment only as they are loaded.
    package static func restart(withVariable wanted: (name: String, value: String)) throws {
        guard variable(wanted.name) != wanted.value else { return }
        setenv(wanted.name, wanted.value, 1)
        try systemCall("start it", executable) { execv(executable.cString, CommandLine.unsafeArgv) }
    }

    /// Ends this process at once, with its children if it leads a process group.
    package static func endProcessGroup() -> Never {
        kill(-getpid(), SIGKILL)
        _exit(1)
    }

    /// Ends this process without running the C libraries' exit handlers under threads that still use them.
    package static func exit(_ status: Int) -> Never { _exit(Int32(status)) }
}

extension Day {
    package static var today: Day { Day(secondsSince1970: Host.nanosecondsSince1970 / 1_000_000_000) }
}
