import PlatenSystem

/// The desktop's Secret Service, through `secret-tool`, which takes a secret on its standard input.
enum KeyRing {
    /// A locked key ring asks for its password, and nobody may be there.
    private static let timeLimit = Duration.seconds(30)

    /// Returns whether there is a key ring and it took the key.
    static func store(_ key: String, for name: String) -> Bool {
        run(["store", "--label=platen: \(name)"], name: name, input: key) != nil
    }

    static func key(for name: String) -> String? { run(["lookup"], name: name) }

    static func removeKey(for name: String) { _ = run(["clear"], name: name) }

    private static func run(_ arguments: [String], name: String, input: String = "") -> String? {
        guard Host.variable("DBUS_SESSION_BUS_ADDRESS") != nil, Host.hasProgram("secret-tool") else { return nil }
        var command = Command(["secret-tool"] + arguments + ["application", "platen", "provider", name])
        let deadline = ContinuousClock.now + timeLimit
        let outcome = try? withMemoryFile { path in
            try path.write(Array(input.utf8))
            command.input = path
            return try command.run { .now > deadline }
        }
        guard let outcome, outcome.succeeded else { return nil }
        return String(decoding: outcome.output, as: UTF8.self)
    }
}
