extension Sequence {
    /// The first of the elements with the highest score. An element whose score is nil is no candidate.
    func best(by score: (Element) -> Double?) -> (element: Element, score: Double)? {
        let candidates = compactMap { element in score(element).map { (element: element, score: $0) } }
        return candidates.max { $0.score < $1.score }
    }
}
