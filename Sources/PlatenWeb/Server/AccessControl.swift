import PlatenInterop
import PlatenModel
import PlatenSystem

/// Decides who may ask: by the name that they call the server, by the site that sent them, and by the token.
struct AccessControl: Sendable {
    private let token: Secret?
    private let hosts: [SocketAddress]
    private let listening: SocketAddress

    /// No token is longer, so a larger file is the wrong one.
    private static let longestTokenFile = 4096
    /// How long a browser stays signed in.
    private static let sessionSeconds = 30 * 24 * 3600
    private static let tokenAdvice = "make one with `head -c 24 /dev/urandom | base64 > FILE`"

    init(_ options: Server.Options) throws {
        token = try options.tokenFile.map(Self.token(in:))
        hosts = options.hosts
        listening = options.address
        guard token != nil || (listening.isLoopback && hosts.isEmpty) else {
            let option = hosts.isEmpty ? "--listen \(listening)" : "--host"
            throw PlatenError(
                .usage, "\(option) opens the documents to other machines, and there is no token",
                remedy: "give `--token-file FILE`, and \(Self.tokenAdvice)")
        }
    }

    private static func token(in path: FilePath) throws -> Secret {
        let bytes = try File(stream: path).readAll(upTo: longestTokenFile) ?? []
        let text = String(decoding: bytes, as: UTF8.self).trimmingPrefix("\u{FEFF}").trimmed
        guard !text.isEmpty, text.unicodeScalars.allSatisfy({ $0 >= " " && $0 <= "~" }) else {
            throw PlatenError(
                .usage, path: path, "a token is one line of plain ASCII, and this is not", remedy: tokenAdvice)
        }
        return Secret(Array(text.utf8))
    }

    var needsToken: Bool { token != nil }

    /// Refuses what another site has made a browser send, also by a name that it has pointed at this machine.
    func checkSource(of request: HTTPRequest) throws {
        guard let host = request.headers["host"].flatMap(SocketAddress.init), isOwn(host, for: request) else {
            throw Refusal(.forbidden, "this server does not go by that name", remedy: "start it with `--host NAME`")
        }
        let isOwnOrigin = request.headers["origin"].map { isOwn(origin: $0, host: host) } ?? true
        let isOwnSite = ["same-origin", "none", nil].contains(request.headers["sec-fetch-site"])
        let followsLink =
            request.method == "GET" && request.path == "/" && request.headers["sec-fetch-dest"] == "document"
        guard isOwnOrigin, isOwnSite || followsLink else {
            throw Refusal(.forbidden, "another site has sent this request", remedy: "open platen's own page")
        }
    }

    private func isOwn(_ host: SocketAddress, for request: HTTPRequest) -> Bool {
        host.isLoopback || (hosts + [listening]).contains { $0.host == host.host }
            || (try? request.connection.localAddress())?.host == host.host
    }

    /// Another port of the same host is another site. A proxy may have put its own target in the place of the host.
    private func isOwn(origin: String, host: SocketAddress) -> Bool {
        guard let address = origin.wholeMatch(of: /https?:\/\/(.+)/).flatMap({ SocketAddress(String($0.1)) }) else {
            return false
        }
        return address == host || hosts.contains(address)
    }

    func showsToken(_ request: HTTPRequest) -> Bool {
        let words = request.headers["authorization"]?.split(separator: " ", maxSplits: 1) ?? []
        return words.count == 2 && words[0].lowercased() == "bearer"
            && token?.equals(Array(words[1].trimmed.utf8)) == true
    }

    func isSignedIn(_ request: HTTPRequest) -> Bool {
        guard let token, !showsToken(request) else { return true }
        return request.cookies.contains { name, value in
            let parts = value.split(separator: ".")
            guard name == cookieName, parts.count == 2, let end = Int(parts[0]) else { return false }
            return token.hasSigned(Self.claim(until: end), with: parts[1]) && Self.now < end
        }
    }

    /// The header that signs a browser in. It holds no token, outlasts a restart, and ends with a change of the token.
    func sessionCookie(for request: HTTPRequest) -> String {
        let end = Self.now + Self.sessionSeconds
        let signature = token?.signature(of: Self.claim(until: end)) ?? ""
        return cookie("\(end).\(signature)", seconds: Self.sessionSeconds, for: request)
    }

    func expiredCookie(for request: HTTPRequest) -> String { cookie("", seconds: 0, for: request) }

    private func cookie(_ value: String, seconds: Int, for request: HTTPRequest) -> String {
        let isEncrypted = request.headers["origin"]?.hasPrefix("https:") == true
        return "\(cookieName)=\(value); Max-Age=\(seconds); Path=/; HttpOnly; SameSite=Lax"
            + (isEncrypted ? "; Secure" : "")
    }

    /// A browser has one set of cookies for all ports of a host, and two servers there must not sign each other out.
    private var cookieName: String { "platen-\(listening.port ?? 0)" }

    private static func claim(until end: Int) -> String { "platen session 1 until \(end)" }
    private static var now: Int { Host.nanosecondsSince1970 / Host.nanosecondsInSecond }
}
