@usableFromInline
package struct Point: Hashable, Sendable {
    @usableFromInline package let x: Double
    @usableFromInline package let y: Double

    @inlinable package init(x: Double, y: Double) {
        self.x = x
        self.y = y
    }
}

extension Point {
    package func distance(to other: Point) -> Double {
        ((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y)).squareRoot()
    }
}
