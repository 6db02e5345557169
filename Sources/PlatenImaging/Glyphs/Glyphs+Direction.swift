package import PlatenModel

/// Which way the letters run.
extension Glyphs {
    /// The rough skew is tried in steps of this many degrees. A finer measure follows it.
    private static let skewStepInDegrees = 0.5
    /// The steps to each side, which reach 45 degrees. Beyond that, the page lies on its side.
    private static let skewSteps = 90
    /// About this many letters are projected, which bounds the time that a crowded page takes.
    private static let lettersInProjection = 3000
    /// A run of fewer letters is too short to give a slope.
    private static let shortestSlopedRun = 5
    /// With fewer votes, a descender or two would decide the median slope.
    private static let fewestSlopeVotes = 30
    /// In letter sizes. A mark that is farther away is in another word, and may be in another line.
    private static let farthestNeighbour = 2.5
    /// About this many letters vote on the direction of the lines, which bounds the time too.
    private static let lettersInVote = 2000
    /// A word that is one mark gets this many votes for each time that it is longer than thick, about one a letter.
    private static let votesPerElongation = 2

    /// The turn, to half a degree and up to 45, after which the letters' projection profile is sharpest.
    package var roughSkew: Angle {
        guard let letterHeight, let extent = Box(around: boxes) else { return .zero }
        let sampleStep = boxes.count / Self.lettersInProjection + 1
        let centers = stride(from: 0, to: boxes.count, by: sampleStep).map { boxes[$0].center }
        let rowHeight = max(1, letterHeight / 2)
        let reach = Double(extent.width + extent.height)
        var bestAngle = Angle.zero
        var bestSharpness = 0
        for step in (0...Self.skewSteps).flatMap({ [$0, -$0] }) {
            let angle = Angle(degrees: Double(step) * Self.skewStepInDegrees)
            let turn = Transform.turn(angle, about: extent.center, to: Point(x: 0, y: reach))
            var profile = [Int](repeating: 0, count: Int(2 * reach / rowHeight) + 2)
            for center in centers { profile[Int(turn.apply(to: center).y / rowHeight)] += 1 }
            let sharpness = Self.sharpness(of: profile)
            if sharpness > bestSharpness {
                bestAngle = angle
                bestSharpness = sharpness
            }
        }
        return bestAngle
    }

    /// The turn that levels the runs of a page that is nearly straight. It needs only a few words.
    package var slopeOfRuns: Angle? {
        var votes: [Double] = []
        for run in runs where run.count >= Self.shortestSlopedRun {
            // Pairs far apart give the slope most exactly, and the median passes over those with a descender.
            for (first, second) in zip(run, run.dropFirst(run.count / 2)) {
                let step = Point(x: second.center.x - first.center.x, y: Double(second.bottom - first.bottom))
                let distanceInLetters = max(0, Int(step.x)) / max(1, first.height)
                votes += repeatElement(-Angle(toward: step).degrees, count: distanceInLetters)
            }
        }
        guard votes.count >= Self.fewestSlopeVotes else { return nil }
        return votes.quantile(0.5).map(Angle.init(degrees:))
    }

    /// Whether lines seem to run up and down. A letter's nearest neighbour is mostly in its own line.
    package var seemSideways: Bool {
        var votes = sidewaysVotesOfWords / lettersPerVoter
        for step in stepsToNeighbours {
            let isAboveOrBelow = abs(step.y) > abs(step.x)
            votes += isAboveOrBelow ? 1 : -1
        }
        return votes > 0
    }

    /// The mean direction from a letter to its nearest neighbour, from -90 to 90 degrees. It is good to about ten.
    package var roughDirection: Angle {
        var sines = 0.0
        var cosines = 0.0
        for step in stepsToNeighbours {
            // Doubled, the two opposite directions along a line are one.
            let doubled = Angle(degrees: 2 * Angle(toward: step).degrees)
            sines += doubled.sine
            cosines += doubled.cosine
        }
        return Angle(degrees: Angle(toward: Point(x: cosines, y: sines)).degrees / 2)
    }

    /// One in so many letters votes on the direction of the lines.
    private var lettersPerVoter: Int { boxes.count / Self.lettersInVote + 1 }

    /// The way from each voting letter to its nearest neighbour, for those that have one.
    private var stepsToNeighbours: [Point] {
        let centers = boxes.map(\.center).sorted { $0.x < $1.x }
        let letterSize = boxes.map { Double(max($0.width, $0.height)) }.quantile(0.5) ?? 0
        let reach = Self.farthestNeighbour * letterSize
        return stride(from: 0, to: centers.count, by: lettersPerVoter).compactMap { index -> Point? in
            guard let neighbour = Self.nearest(to: index, in: centers, within: reach) else { return nil }
            return Point(x: neighbour.x - centers[index].x, y: neighbour.y - centers[index].y)
        }
    }

    /// In a coarse scan the letters of a word touch, and the word's own shape tells more than its neighbours.
    private var sidewaysVotesOfWords: Int {
        let usualThickness = boxes.map { min($0.width, $0.height) }.quantile(0.5) ?? 0
        let words = boxes.filter { box in
            let thickness = min(box.width, box.height)
            return thickness >= usualThickness
                && max(box.width, box.height) > Self.longestLetter(ofThickness: thickness)
        }
        return words.reduce(0) { votes, word in
            let elongation = word.height / word.width - word.width / word.height
            return votes + Self.votesPerElongation * elongation
        }
    }

    /// The sum of the squared differences between rows that are a letter's height apart.
    private static func sharpness(of profile: [Int]) -> Int {
        var sum = 0
        for (upper, lower) in zip(profile, profile.dropFirst(2)) { sum += (upper - lower) * (upper - lower) }
        return sum
    }

    /// - Parameter centers: Sorted from the left.
    private static func nearest(to index: Int, in centers: [Point], within reach: Double) -> Point? {
        var nearest: Point?
        var leastSquaredDistance = reach * reach
        for step in [-1, 1] {
            for other in stride(from: index + step, through: step < 0 ? 0 : centers.count - 1, by: step) {
                let across = centers[other].x - centers[index].x
                if across * across > leastSquaredDistance { break }
                let down = centers[other].y - centers[index].y
                let squaredDistance = across * across + down * down
                if squaredDistance < leastSquaredDistance {
                    nearest = centers[other]
                    leastSquaredDistance = squaredDistance
                }
            }
        }
        return nearest
    }
}
