/// What is asked of a scanner.
package struct ScannerOptions: Sendable {
    package enum Source: String, CaseIterable, Sendable {
        case flatbed, feeder, duplex
    }

    package enum Mode: String, CaseIterable, Sendable {
        case color, gray, bw
    }

    /// The device's name for SANE. Nil takes the first that SANE finds.
    package var device: String?
    /// Where the paper is. Nil takes the feeder if there is one.
    package var source: Source?
    package var mode = Mode.gray
    /// The resolution in dpi.
    package var resolution = 300
    /// Further options of the driver, each as `NAME=VALUE`. They win over what platen would set.
    package var others: [String] = []

    package init() {}

    /// The arguments for `scanimage`.
    ///
    /// - Parameter list: Gives what `scanimage --all-options` says of the device with some arguments set.
    func arguments(list: @escaping ([String]) throws -> String) throws -> [String] {
        var setup = try ScannerSetup(self, list: list)
        return try setup.negotiate()
    }
}
