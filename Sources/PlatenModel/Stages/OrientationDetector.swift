/// Finds which way up a page is, for the enhance stage.
package protocol OrientationDetector {
    /// The turn that makes the page upright.
    ///
    /// - Parameters:
    ///   - isLikelySideways: Whether its lines seem to run up and down.
    ///   - samples: Gives images of lines as they look after a turn. Each is made only when it is asked for.
    func turn(isLikelySideways: Bool, samples: (Orientation) throws -> AnySequence<Raster>) throws -> Orientation
}
