import CLinux
import Glibc
package import PlatenModel

extension Host {
    package static let nanosecondsInSecond = 1_000_000_000

    package static var nanosecondsSince1970: Int { nanoseconds(of: CLOCK_REALTIME) }

    package static var microsecondsSinceBoot: Int { nanoseconds(of: CLOCK_MONOTONIC) / 1000 }

    /// The processor time that this thread has used.
    package static var threadTime: Duration { .nanoseconds(nanoseconds(of: CLOCK_THREAD_CPUTIME_ID)) }

    package static func sleep(for duration: Duration) { _ = try? File.poll([], for: duration) }

    private static func nanoseconds(of clock: clockid_t) -> Int {
        var time = timespec()
        clock_gettime(clock, &time)
        return time.tv_sec * nanosecondsInSecond + time.tv_nsec
    }
}

extension Timestamp {
    package static var now: Timestamp {
        Timestamp(secondsSince1970: Host.nanosecondsSince1970 / Host.nanosecondsInSecond)
    }
}

extension Day {
    /// The present day, in UTC.
    package static var today: Day { Timestamp.now.day }
}
