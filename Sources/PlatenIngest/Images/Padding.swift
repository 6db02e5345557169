import PlatenModel

extension ArraySlice<UInt8> {
    /// Coded data ends in so many zeros only before an end marker.
    private static let leastPadding = 8

    /// Throws if this JPEG or JPEG 2000 data has zeros where its end should be, which their decoders take for pixels.
    ///
    /// Windows gives a copy its full size first, so one that breaks off looks like that.
    func checkIsNotPadded() throws {
        let endMarker: [UInt8] = [0xFF, 0xD9]
        guard suffix(Self.leastPadding).allSatisfy({ $0 == 0 }), firstRange(of: endMarker) == nil else { return }
        throw PlatenError.damaged("it has zeros in place of its end")
    }
}
