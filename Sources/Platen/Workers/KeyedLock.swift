import Synchronization

/// Lets one task at a time work on each key.
final class KeyedLock: Sendable {
    private let semaphores = Mutex<[String: (semaphore: AsyncSemaphore, users: Int)]>([:])

    func holding<Value>(_ key: String, _ body: () async throws -> Value) async throws -> Value {
        let semaphore = semaphores.withLock { semaphores in
            let entry = semaphores[key] ?? (AsyncSemaphore(permits: 1), 0)
            semaphores[key] = (entry.semaphore, entry.users + 1)
            return entry.semaphore
        }
        defer {
            semaphores.withLock { semaphores in
                semaphores[key] = semaphores[key].flatMap { $0.users > 1 ? ($0.semaphore, $0.users - 1) : nil }
            }
        }
        try await semaphore.wait()
        defer { semaphore.signal() }
        return try await body()
    }
}
