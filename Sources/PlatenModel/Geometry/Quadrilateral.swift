/// The outline of a sheet in a photo.
package struct Quadrilateral: Hashable, Sendable {
    /// Clockwise from the top left.
    package let corners: [Point]

    /// A phone's main camera has a focal length of about this share of the picture's diagonal.
    private static let focalLength = 0.65

    /// Where the corners are slightly off, the vanishing points can give any ratio. No usable photo is steeper.
    private static let strongestForeshortening = 1.5

    /// Takes four corners that go round in either direction.
    package init(_ corners: [Point]) {
        let clockwise = corners.signedArea > 0 ? corners : corners.reversed()
        let first = clockwise.indices.min { clockwise[$0].x + clockwise[$0].y < clockwise[$1].x + clockwise[$1].y } ?? 0
        self.corners = Array(clockwise[first...] + clockwise[..<first])
    }

    package var sides: [(from: Point, to: Point)] { corners.indices.map { (corners[$0], corners[($0 + 1) % 4]) } }

    package func contains(_ point: Point) -> Bool { sides.allSatisfy { [$0.from, $0.to, point].signedArea >= 0 } }

    /// The size of the sheet seen from straight above, at the sharpness of its nearest edge.
    ///
    /// The ratio of its sides follows from the vanishing points (Zhang and He, 2007), with a usual focal length.
    package func flatSize(inPhotoOf photo: PixelSize) -> PixelSize {
        let focal = Self.focalLength * Point(x: 0, y: 0).distance(to: photo.center) * 2
        let origin = corners[0]
        let right = corners[1]
        let far = corners[2]
        let below = corners[3]
        func length(to end: Point, opposite: Point) -> Double {
            let depth = [origin, far, opposite].signedArea / [end, far, opposite].signedArea
            let x = depth * (end.x - photo.center.x) - (origin.x - photo.center.x)
            let y = depth * (end.y - photo.center.y) - (origin.y - photo.center.y)
            return (x * x + y * y + focal * focal * (depth - 1) * (depth - 1)).squareRoot()
        }
        let lengths = sides.map { $0.from.distance(to: $0.to) }
        let wide = max(lengths[0], lengths[2])
        let high = max(lengths[1], lengths[3])
        let ratio = (length(to: right, opposite: below) / length(to: below, opposite: right))
            .clamped(to: wide / high / Self.strongestForeshortening...wide / high * Self.strongestForeshortening)
        let width = max(wide, high * ratio)
        return PixelSize(nearestWidth: width, height: width / ratio)
    }
}

extension [Point] {
    /// Of a polygon. Positive if it goes round clockwise where y points down.
    package var signedArea: Double {
        indices.reduce(0) { sum, index in
            let next = self[(index + 1) % count]
            return sum + (self[index].x * next.y - next.x * self[index].y) / 2
        }
    }

    /// Andrew's monotone chain.
    package var convexHull: [Point] {
        func chain(_ points: [Point]) -> ArraySlice<Point> {
            points.reduce(into: [Point]()) { hull, point in
                while hull.count >= 2, (Array(hull.suffix(2)) + [point]).signedArea <= 0 { hull.removeLast() }
                hull.append(point)
            }.dropLast()
        }
        let sorted = sorted { ($0.x, $0.y) < ($1.x, $1.y) }
        return Array(chain(sorted) + chain(sorted.reversed()))
    }
}
