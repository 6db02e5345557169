import CLinux
import Glibc
import PlatenModel
import Synchronization

/// A subprocess, started with its arguments and no shell. It is killed with its last reference.
package final class ChildProcess: Sendable {
    /// How a process ended.
    package enum TerminationStatus: Equatable, Sendable, CustomStringConvertible {
        case exited(Int)
        case signalled(Int32)

        /// Decodes what `waitpid` reports. Swift cannot import `WIFEXITED` and the macros beside it.
        init(waitStatus: Int32) {
            let signal = waitStatus & 0x7F
            self = signal == 0 ? .exited(Int(waitStatus >> 8 & 0xFF)) : .signalled(signal)
        }

        package var description: String {
            switch self {
            case .exited(let status): "exit status \(status)"
            case .signalled(let signal): "signal \(signal)"
            }
        }
    }

    package let id: Int32
    private let leadsGroup: Bool
    /// Set once the process is reaped, after which its id may be anyone's.
    private let terminationStatus = Mutex<TerminationStatus?>(nil)

    /// - Parameters:
    ///   - command: The program, by its path or by a name on `PATH`, and its arguments.
    ///   - streams: Standard input, output and error. Nil stands for `/dev/null`.
    ///   - variables: Added to this process's environment.
    ///   - leadsGroup: Keeps the terminal's signals from it, and lets `kill` reach its own children.
    package init(_ command: [[UInt8]], streams: [File?], variables: [String: String] = [:], leadsGroup: Bool) throws {
        defer { withExtendedLifetime(streams) {} }
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for (number, stream) in zip(Int32(0)..., streams) {
            if let stream {
                posix_spawn_file_actions_adddup2(&actions, stream.descriptor, number)
            } else {
                posix_spawn_file_actions_addopen(&actions, number, "/dev/null", O_RDWR, 0)
            }
        }
        linux_spawn_close_from(&actions, Int32(streams.count))

        var attributes = posix_spawnattr_t()
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        var none = sigset_t()
        var all = sigset_t()
        sigemptyset(&none)
        sigfillset(&all)
        posix_spawnattr_setsigmask(&attributes, &none)
        posix_spawnattr_setsigdefault(&attributes, &all)
        let flags = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | (leadsGroup ? POSIX_SPAWN_SETPGROUP : 0)
        posix_spawnattr_setflags(&attributes, Int16(flags))

        let inherited = Host.environment.filter { entry in
            !variables.keys.contains { entry.starts(with: "\($0)=".utf8) }
        }
        // The path by which a program finds itself would tell nobody in `ps` what it is.
        let arguments = command.first == Host.executable.bytes ? [Array("platen".utf8)] + command.dropFirst() : command
        let argv = Self.cStrings(arguments)
        let envp = Self.cStrings(inherited + variables.map { Array("\($0)=\($1)".utf8) })
        defer { for string in argv + envp { free(string) } }
        let program = FilePath(bytes: command.first ?? [])
        var id: pid_t = 0
        let failure = posix_spawnp(&id, program.cString, &actions, &attributes, argv, envp)
        guard failure == 0 else { throw SystemError(code: failure, action: "start it", path: program) }
        self.id = id
        self.leadsGroup = leadsGroup
    }

    /// A list of C strings that ends in null. The caller frees them.
    private static func cStrings(_ strings: [[UInt8]]) -> [UnsafeMutablePointer<CChar>?] {
        strings.map { strdup($0.map { CChar(truncatingIfNeeded: $0) } + [0]) } + [nil]
    }

    deinit {
        kill()
        _ = wait()
    }

    /// Sends `SIGKILL` to the process, or to its group if it leads one.
    package func kill() {
        terminationStatus.withLock { if $0 == nil { _ = Glibc.kill(leadsGroup ? -id : id, SIGKILL) } }
    }

    /// How the process ended, or nil while it runs.
    package func poll() -> TerminationStatus? {
        terminationStatus.withLock { terminationStatus in
            var status: Int32 = 0
            if terminationStatus == nil, waitpid(id, &status, WNOHANG) != 0 {
                terminationStatus = TerminationStatus(waitStatus: status)
            }
            return terminationStatus
        }
    }

    /// Waits for the process to end. Another thread may kill it meanwhile.
    package func wait() -> TerminationStatus {
        while true {
            if let terminationStatus = poll() { return terminationStatus }
            var information = siginfo_t()
            waitid(P_PID, id_t(id), &information, WEXITED | WNOWAIT)
        }
    }

    /// Whether the process is in a call that waits for a disk or a server.
    package var isWaitingForDisk: Bool {
        Host.value(of: "State:", in: FilePath("/proc/\(id)/status")) == "D"
    }

    /// The memory that the process holds now.
    package var residentBytes: Int {
        let residentPages = Host.words(in: FilePath("/proc/\(id)/statm")).dropFirst().first.flatMap { Int($0) }
        return (residentPages ?? 0) * Int(getpagesize())
    }
}
