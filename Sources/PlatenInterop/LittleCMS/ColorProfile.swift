import CLittleCMS
import PlatenModel

/// ICC profiles, made by Little CMS.
package enum ColorProfile {
    private static let headerBytes: UInt32 = 128
    /// Where the header has its date of creation, as six numbers of two bytes.
    private static let creationDate = 24..<36
    private static let firstOfJanuary2000: [UInt8] = [0x07, 0xD0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0]

    /// An ICC profile of sRGB, the same on every run.
    package static func sRGB() throws -> [UInt8] {
        let profile = cmsCreate_sRGBProfile()
        defer { cmsCloseProfile(profile) }
        var count: UInt32 = 0
        cmsSaveProfileToMem(profile, nil, &count)
        var bytes = [UInt8](repeating: 0, count: Int(count))
        guard count > headerBytes, cmsSaveProfileToMem(profile, &bytes, &count) != 0 else {
            throw StageFailure("Little CMS could not make an sRGB profile")
        }
        bytes.replaceSubrange(creationDate, with: firstOfJanuary2000)
        return bytes
    }
}
