import Synchronization

/// Lets one task at a time work on each key.
final class KeyedLock: Sendable {
    private let gates = Mutex<[String: (gate: AsyncSemaphore, users: Int)]>([:])

    func holding<Value>(_ key: String, _ body: () async throws -> Value) async throws -> Value {
        let gate = gates.withLock { gates in
            let entry = gates[key] ?? (AsyncSemaphore(permits: 1), 0)
            gates[key] = (entry.gate, entry.users + 1)
            return entry.gate
        }
        defer {
            gates.withLock { gates in gates[key] = gates[key].flatMap { $0.users > 1 ? ($0.gate, $0.users - 1) : nil } }
        }
        try await gate.enter()
        defer { gate.leave() }
        return try await body()
    }
}
