import Platen
import PlatenInterop
import PlatenModel

/// Checks who may make a request, and gives it to the page or to its route.
struct Router: HTTPResponder {
    let access: AccessControl
    let context: ServerContext

    func accept(_ request: HTTPRequest) throws -> any HTTPExchange {
        try access.checkSource(of: request)
        let method = request.method == "HEAD" ? "GET" : request.method
        guard request.path == Route.health || access.isSignedIn(request) else {
            if method == "GET", request.path == "/" { return try BufferedExchange(request) { _ in Self.signInPage() } }
            var refusal = Refusal(
                .unauthorized, "the token is missing or wrong", remedy: "send it as `Authorization: Bearer TOKEN`")
            refusal.headers = Self.challenge
            throw refusal
        }
        let name = request.path == "/" ? "index.html" : String(request.path.dropFirst())
        if method == "GET", let bytes = SiteFiles.app[name] {
            return try BufferedExchange(request) { _ in
                let type = MediaType.of(suffix: FilePath(name).suffix)
                return .cacheable(tag: SHA256.of(bytes).shortHash, for: request, type: type) { bytes }
            }
        }
        let (route, placeholders) = try Self.route(method, request.path)
        if let unknown = request.query.first(where: { !route.parameters.contains($0.name) })?.name {
            let remedy = Spelling.advice(for: unknown, among: route.parameters, otherwise: Self.advice)
            throw Refusal(.badRequest, "there is no parameter `\(unknown)`", remedy: remedy)
        }
        return try route.begin(Call(request: request, placeholders: placeholders, context: context, access: access))
    }

    private static let advice = "see /api/v1/openapi.json"
    private static let challenge = ["WWW-Authenticate": "Bearer"]

    private static func route(_ method: String, _ path: String) throws -> (Route, [String: String]) {
        let fitting = Route.all.compactMap { route in route.placeholders(in: path).map { (route, $0) } }
        if let found = fitting.first(where: { $0.0.method == method }) { return found }
        guard !fitting.isEmpty else { throw Refusal(.notFound, "there is no such route", remedy: advice) }
        let allowed = fitting.map(\.0.method).uniqued.joined(separator: ", ")
        var refusal = Refusal(.methodNotAllowed, "this route does not take that method", remedy: "use \(allowed)")
        refusal.headers = ["Allow": allowed]
        throw refusal
    }

    /// It holds its own style and script, since the others need the token too.
    private static func signInPage() -> HTTPResponse {
        let nonce = (0..<2).map { _ in String(UInt64.random(in: 0 ... .max), radix: 16) }.joined()
        let page = String(decoding: PackageResources.signin_html, as: UTF8.self).replacing("{nonce}", with: nonce)
            .replacing("/* site.css */", with: String(decoding: PackageResources.site_css, as: UTF8.self))
        var headers = challenge
        headers["Content-Security-Policy"] = HTTPResponse.policy(
            scripts: "'nonce-\(nonce)'", styles: "'nonce-\(nonce)'")
        return HTTPResponse(
            .unauthorized, type: MediaType.of(suffix: "html"), body: .bytes(Array(page.utf8)), headers: headers)
    }

    func response(to error: any Error) -> HTTPResponse {
        if let refusal = error as? Refusal { return refusal.response }
        let error = PlatenError.wrapping(error)
        if error.kind == .environment { context.report(.failed(error)) }
        return Refusal(error).response
    }
}
