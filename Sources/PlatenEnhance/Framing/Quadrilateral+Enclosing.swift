import PlatenModel

extension Quadrilateral {
    /// Two sides whose cross product is no larger are parallel, or draw apart, and never meet.
    private static let leastCrossProduct = 1e-9

    /// The four corners of a small quadrilateral around a convex hull.
    ///
    /// It takes out one side after another, each time by extending its two neighbours to where they meet, and always
    /// the side that adds the least area. So a rounded or folded corner comes out where it would have been.
    static func corners(enclosing hull: [Point]) -> [Point]? {
        var corners = hull
        while corners.count > 4 {
            let removals = corners.indices.compactMap { removal(ofSide: $0, from: corners) }
            guard let best = removals.min(by: { $0.addedArea < $1.addedArea }) else { return nil }
            corners[best.side] = best.meeting
            corners.remove(at: (best.side + 1) % corners.count)
        }
        return corners.count == 4 ? corners : nil
    }

    /// What comes of taking out the side from `b` to `c`, by extending the sides from `a` to `b` and from `d` to `c`.
    private static func removal(ofSide side: Int, from corners: [Point]) -> (
        side: Int, meeting: Point, addedArea: Double
    )? {
        let count = corners.count
        let a = corners[(side + count - 1) % count]
        let b = corners[side]
        let c = corners[(side + 1) % count]
        let d = corners[(side + 2) % count]
        let before = Point(x: b.x - a.x, y: b.y - a.y)
        let after = Point(x: d.x - c.x, y: d.y - c.y)
        let crossProduct = before.x * after.y - before.y * after.x
        guard crossProduct > leastCrossProduct else { return nil }
        let along = ((c.x - a.x) * after.y - (c.y - a.y) * after.x) / crossProduct
        let meeting = Point(x: a.x + along * before.x, y: a.y + along * before.y)
        return (side, meeting, abs([b, meeting, c].signedArea))
    }
}
