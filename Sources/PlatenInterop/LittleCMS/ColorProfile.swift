import CLittleCMS
import PlatenModel

package enum ColorProfile {
    /// An ICC profile of sRGB, the same on every run.
    package static func sRGB() throws -> [UInt8] {
        let profile = cmsCreate_sRGBProfile()
        defer { cmsCloseProfile(profile) }
        var count: UInt32 = 0
        cmsSaveProfileToMem(profile, nil, &count)
        var bytes = [UInt8](repeating: 0, count: Int(count))
        guard count > 128, cmsSaveProfileToMem(profile, &bytes, &count) != 0 else {
            throw StageFailure("Little CMS could not make an sRGB profile")
        }
        // The header's date of creation becomes 1 January 2000.
        bytes.replaceSubrange(24..<36, with: [0x07, 0xD0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0])
        return bytes
    }
}
