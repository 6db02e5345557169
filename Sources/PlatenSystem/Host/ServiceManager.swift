import Glibc

/// systemd's notification protocol. Outside systemd, it does nothing.
package enum ServiceManager {
    /// How often the watchdog must hear from the service, if there is one.
    package static var watchdogInterval: Duration? {
        Host.variable("WATCHDOG_USEC").flatMap { Int($0) }.flatMap { $0 > 0 ? .microseconds($0) : nil }
    }

    /// Sends lines such as `READY=1`. A service has no use for knowing that nobody listened.
    package static func notify(_ message: String) {
        guard let name = Host.variable("NOTIFY_SOCKET") else { return }
        let path = name.hasPrefix("@") ? [0] + name.utf8.dropFirst() : Array(name.utf8)
        var address = sockaddr_un()
        address.sun_family = sa_family_t(AF_UNIX)
        guard path.count <= MemoryLayout.size(ofValue: address.sun_path) else { return }
        withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: path) }
        let descriptor = socket(AF_UNIX, Int32(SOCK_DGRAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        guard descriptor >= 0 else { return }
        defer { close(descriptor) }
        let length = socklen_t(MemoryLayout<sa_family_t>.size + path.count)
        withUnsafeBytes(of: &address) { raw in
            let target = raw.baseAddress?.assumingMemoryBound(to: sockaddr.self)
            _ = sendto(descriptor, message, message.utf8.count, Int32(MSG_DONTWAIT), target, length)
        }
    }
}
