import Platen
import PlatenInterop
import PlatenModel
import PlatenStore
import PlatenSystem

/// Anybody may ask, so it names no folder.
@Sendable func showHealth(_ call: Call) throws -> HTTPResponse {
    let folders = call.context.watcher().batch.inputs + [StateFolder(in: call.context.output).path]
    guard folders.allSatisfy({ (try? $0.status().isFolder) == true }) else {
        throw Refusal(.unavailable, "an inbox or the output folder is gone", remedy: "see the server's log")
    }
    return try HTTPResponse(json: ["status": "ok"])
}

@Sendable func showMetrics(_ call: Call) throws -> HTTPResponse {
    let text = try call.context.inTurn { try FolderStatus(of: call.context.output).metrics }
    return HTTPResponse(.ok, type: "text/plain; version=0.0.4; charset=utf-8", body: .bytes(Array((text + "\n").utf8)))
}

@Sendable func describeAPI(_ call: Call) -> HTTPResponse {
    HTTPResponse(.ok, type: MediaType.json, body: .bytes(PackageResources.openapi_json))
}

@Sendable func showSession(_ call: Call) throws -> HTTPResponse {
    struct Session: Encodable {
        let version = platenVersion
        let needsToken: Bool
        let fileMegabytes: Double
    }
    let limits = call.context.watcher().batch.pipeline.limits
    return try HTTPResponse(json: Session(needsToken: call.access.needsToken, fileMegabytes: limits.fileMegabytes))
}

@Sendable func signIn(_ call: Call) throws -> HTTPResponse {
    // A session that could renew itself would never end.
    guard !call.access.needsToken || call.access.showsToken(call.request) else {
        throw Refusal(.unauthorized, "signing in takes the token", remedy: "send it as `Authorization: Bearer TOKEN`")
    }
    return HTTPResponse(.noContent, headers: ["Set-Cookie": call.access.sessionCookie(for: call.request)])
}

@Sendable func signOut(_ call: Call) -> HTTPResponse {
    HTTPResponse(.noContent, headers: ["Set-Cookie": call.access.expiredCookie(for: call.request)])
}
