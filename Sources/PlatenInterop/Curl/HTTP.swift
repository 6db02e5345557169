import CCurl
import PlatenModel
package import PlatenSystem

/// One POST request, through libcurl. Redirections are not followed, since they would carry a key elsewhere.
package enum HTTP {
    package struct Response {
        package let status: Int
        package let body: [UInt8]
        /// The wait that the server asks for, in seconds, whichever way `Retry-After` put it.
        package let retryAfter: Int?
    }

    package struct Failure: Error, CustomStringConvertible {
        package let description: String
    }

    private final class Transfer {
        /// A model's answer has a few kilobytes, and a faulty server must not fill the memory.
        static let largestBody = 1 << 20
        let cancellation: Cancellation
        var body: [UInt8] = []

        init(_ cancellation: Cancellation) {
            self.cancellation = cancellation
        }

        static func of(_ context: UnsafeMutableRawPointer?) -> Transfer? {
            context.map { Unmanaged<Transfer>.fromOpaque($0).takeUnretainedValue() }
        }
    }

    /// `curl_global_init` is not safe to call from two threads, and a static's initializer runs once.
    private static let setUp: Void = _ = curl_global_init(Int(CURL_GLOBAL_ALL))

    package static func post(
        _ body: [UInt8], to url: String, headers: [String], limit: Duration, cancellation: Cancellation
    ) throws -> Response {
        setUp
        let handle = curl_easy_init()
        let transfer = Transfer(cancellation)
        // An empty `Expect` keeps libcurl from waiting for leave to send the body.
        let list = (headers + ["Expect:"]).reduce(nil) { curl_slist_append($0, $1) }
        defer {
            curl_easy_cleanup(handle)
            curl_slist_free_all(list)
        }
        curl_set_pointer(handle, CURLOPT_URL, url)
        curl_set_pointer(handle, CURLOPT_USERAGENT, "platen")
        curl_set_pointer(handle, CURLOPT_HTTPHEADER, list)
        curl_set_number(handle, CURLOPT_POSTFIELDSIZE, body.count)
        curl_set_pointer(handle, CURLOPT_COPYPOSTFIELDS, body)
        curl_set_number(handle, CURLOPT_TIMEOUT_MS, max(1, Int(nearest: limit.seconds * 1000)))
        curl_set_number(handle, CURLOPT_NOSIGNAL, 1)
        // A proxy would see what is meant to stay on this machine.
        if WebAddress(url)?.isLoopback == true { curl_set_pointer(handle, CURLOPT_PROXY, "") }
        curl_set_callbacks(
            handle,
            { bytes, _, count, context in
                guard let transfer = Transfer.of(context), transfer.body.count + count <= Transfer.largestBody else {
                    return 0
                }
                transfer.body += UnsafeRawBufferPointer(start: bytes, count: count)
                return count
            }, { context, _, _, _, _ in Transfer.of(context)?.cancellation.isRequested == true ? 1 : 0 },
            Unmanaged.passUnretained(transfer).toOpaque())
        let outcome = withExtendedLifetime(transfer) { curl_easy_perform(handle) }
        try cancellation.check()
        guard outcome == CURLE_OK else {
            throw Failure(
                description: outcome == CURLE_WRITE_ERROR
                    ? "its answer is too long" : String(cString: curl_easy_strerror(outcome)).lowercased())
        }
        let wait = curl_retry_after(handle)
        return Response(status: curl_status(handle), body: transfer.body, retryAfter: wait > 0 ? wait : nil)
    }
}
