import Glibc

/// An angle, clockwise as a page is seen.
package struct Angle: Hashable, Sendable {
    package let degrees: Double

    package init(degrees: Double) {
        self.degrees = degrees
    }

    /// From the x axis to the line through the origin and the point.
    package init(toward point: Point) {
        degrees = atan2(point.y, point.x) * 180 / .pi
    }

    package static let zero = Angle(degrees: 0)

    package var radians: Double { degrees * .pi / 180 }
    package var sine: Double { sin(radians) }
    package var cosine: Double { cos(radians) }

    package static prefix func - (angle: Angle) -> Angle { Angle(degrees: -angle.degrees) }
}
