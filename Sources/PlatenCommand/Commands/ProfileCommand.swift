import Platen
import PlatenModel
import PlatenSystem

@Sendable func manageProfile(_ invocation: Invocation) throws -> ExitStatus {
    let words = invocation.operands.map(\.description)
    let folder = SettingsFolder()
    var profile = try folder.storedProfile()
    switch (words.first ?? "show", words.count) {
    case ("show", ...1):
        if invocation.has(.json) { return try say(JSON.text(profile.values)) }
        return try say(Help.table(Profile.keys.map { ($0.name, (profile.values[$0.name] ?? "-").printable) }))
    case ("check", 1):
        try folder.profile().defaults.checkEnvironment()
        return try say("\(folder.profilePath): valid".printable)
    case ("set", 2) where words[1].contains("="):
        let parts = invocation.rawOperands[1].split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        try profile.set(String(parts[0]), to: String(parts[1]))
    case ("set", 3...):
        try profile.set(words[1], to: invocation.rawOperands.dropFirst(2).joined(separator: " "))
    case ("unset", 2...):
        for key in words.dropFirst() { try profile.set(key, to: nil) }
    default:
        throw invocation.misuse("this is not something that can be done with the profile")
    }
    try folder.store(profile)
    return .success
}
