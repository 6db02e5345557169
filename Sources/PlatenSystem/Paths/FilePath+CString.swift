import Glibc
package import PlatenModel

extension FilePath {
    /// The path with a terminating zero, for passing to C.
    package var cString: [CChar] { bytes.map { CChar(truncatingIfNeeded: $0) } + [0] }

    package init(cString: UnsafePointer<CChar>) {
        self.init(bytes: UnsafeRawBufferPointer(start: cString, count: strlen(cString)))
    }
}
