package import PlatenModel
import PlatenSystem

extension SettingsFolder {
    package var profilePath: FilePath { path.appending("profile.json") }

    /// As it is stored, so that a value that is not valid can still be shown and mended.
    package func storedProfile() throws -> Profile {
        try read(profilePath) ?? Profile()
    }

    package func profile() throws -> Profile {
        do {
            return try storedProfile().checked()
        } catch let error as PlatenError {
            throw error.about(profilePath)
        }
    }

    package func store(_ profile: Profile) throws { try write(JSON.line(profile), to: profilePath) }
}
