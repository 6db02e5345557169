import CLinux
import Glibc

extension Host {
    /// Runs `work`, and has the kernel end this process if that takes more processor time than `limit`. Unlike a
    /// deadline on the clock, it does not depend on how busy the machine is.
    package static func endingProcess<Value>(afterProcessorTime limit: Duration, _ work: () throws -> Value) throws
        -> Value
    {
        // Zero would turn the timer off.
        try setProfilingTimer(microseconds: max(1, Int(limit / .microseconds(1))))
        let result = Result { try work() }
        try setProfilingTimer(microseconds: 0)
        return try result.get()
    }

    private static func setProfilingTimer(microseconds: Int) throws {
        let (seconds, rest) = microseconds.quotientAndRemainder(dividingBy: 1_000_000)
        var timer = itimerval(it_interval: timeval(), it_value: timeval(tv_sec: seconds, tv_usec: rest))
        try systemCall("set a timer") { setitimer(.init(ITIMER_PROF.rawValue), &timer, nil) }
    }
}

extension ChildProcess.TerminationStatus {
    /// How `Host.endingProcess(afterProcessorTime:_:)` ends a process.
    package static let outOfProcessorTime = Self.signalled(SIGPROF)
}
