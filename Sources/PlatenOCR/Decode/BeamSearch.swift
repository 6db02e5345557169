/// CTC's prefix beam search: the likeliest spellings so far, each with the probability of all the paths that give it.
struct BeamSearch {
    /// A class, and the step at which the network saw it.
    struct Letter {
        let code: Int32
        let step: Int
    }

    /// A spelling, as a node of a tree of them.
    private struct Node {
        let parent: Int
        var letter: Letter
        /// The probability of the likeliest path that has added the letter. That path says where the letter stands.
        var peak: Double
        /// Its children form a chain. Zero, which is the root, ends it.
        var firstChild = 0
        var nextSibling = 0
    }

    /// A spelling in the beam.
    private struct Entry {
        let node: Int
        var endingInBlank = 0.0
        var endingInLetter = 0.0
        var probability: Double { endingInBlank + endingInLetter }
    }

    /// A path with less than this share of the best spelling's probability is dropped, as it can hardly catch up.
    private static let leastShare = 1e-3
    /// Room is reserved for spellings of so many letters.
    private static let usualLength = 16

    private let blank: Int32
    private let width: Int
    private var nodes: [Node]

    private var entries = [Entry(node: 0, endingInBlank: 1)]
    private var next: [Entry] = []

    init(blank: Int32, width: Int) {
        self.blank = blank
        self.width = width
        nodes = [Node(parent: 0, letter: Letter(code: blank, step: 0), peak: 1)]
        nodes.reserveCapacity(width * Self.usualLength)
    }

    mutating func advance(by predictions: ArraySlice<Lattice.Prediction>, at step: Int) {
        let least = (entries.first?.probability ?? 0) * Self.leastShare
        next.removeAll(keepingCapacity: true)
        for entry in entries {
            for prediction in predictions {
                let probability = Double(prediction.probability)
                guard entry.probability * probability >= least else { continue }
                if prediction.code == blank {
                    next[place(of: entry.node)].endingInBlank += entry.probability * probability
                    continue
                }
                let repeats = prediction.code == nodes[entry.node].letter.code
                if repeats { next[place(of: entry.node)].endingInLetter += entry.endingInLetter * probability }
                let added = (repeats ? entry.endingInBlank : entry.probability) * probability
                guard added > 0 else { continue }
                let child = child(of: entry.node, Letter(code: prediction.code, step: step), probability: added)
                next[place(of: child)].endingInLetter += added
            }
        }
        next.sort { $0.probability > $1.probability }
        next.removeLast(max(0, next.count - width))
        swap(&entries, &next)
    }

    /// The spellings in the beam, the likeliest first.
    var paths: [(letters: [Letter], probability: Double)] {
        entries.map { entry in
            var letters: [Letter] = []
            letters.reserveCapacity(Self.usualLength)
            var node = entry.node
            while node != 0 {
                letters.append(nodes[node].letter)
                node = nodes[node].parent
            }
            letters.reverse()
            return (letters, entry.probability)
        }
    }

    private mutating func place(of node: Int) -> Int {
        if let place = next.firstIndex(where: { $0.node == node }) { return place }
        next.append(Entry(node: node))
        return next.count - 1
    }

    private mutating func child(of parent: Int, _ letter: Letter, probability: Double) -> Int {
        var child = nodes[parent].firstChild
        while child != 0, nodes[child].letter.code != letter.code { child = nodes[child].nextSibling }
        if child == 0 {
            child = nodes.count
            nodes.append(Node(parent: parent, letter: letter, peak: probability, nextSibling: nodes[parent].firstChild))
            nodes[parent].firstChild = child
        }
        if probability > nodes[child].peak {
            nodes[child].letter = letter
            nodes[child].peak = probability
        }
        return child
    }
}
