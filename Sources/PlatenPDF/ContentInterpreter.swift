import PlatenInterop
import PlatenModel

/// Follows the graphics state through a content stream, and says what each operator puts on the page.
struct ContentInterpreter {
    struct State: Sendable {
        var transform = Transform.identity
        /// The bounds of the clipping path, or nil while nothing is clipped.
        var clip: Rectangle?
        /// Whether a graphics state has been set, which might let the page show through what is drawn.
        var mayBlend = false
        var textIsVisible = true

        init() {}

        /// Nil stands for a shape that is no rectangle. That counts as clipping everything, so that only a renderer
        /// is trusted with it.
        mutating func clip(to shape: Rectangle?) {
            clip = shape.flatMap { (clip ?? $0).intersection($0) } ?? Rectangle(0, 0, 0, 0)
        }
    }

    /// What an operator puts on the page.
    enum Mark: Equatable {
        case text(isVisible: Bool)
        case paint
        case inlineImage
        case externalObject(String)
    }

    private(set) var state: State
    private var saved: [State] = []
    /// The bounds of the path being built, if it consists of one rectangle.
    private var path: Rectangle?
    /// One for each rectangle in the path and two for any other subpath, so that 1 means a lone rectangle.
    private var pathParts = 0

    /// The text rendering mode that neither fills nor strokes.
    private static let invisibleTextMode = 3.0

    init(_ state: State = State()) {
        self.state = state
    }

    mutating func step(_ operation: ContentOperation) -> Mark? {
        switch operation.name {
        case "Tj", "TJ", "'", "\"":
            return .text(isVisible: state.textIsVisible)
        case "Do":
            return .externalObject(operation.resource)
        case "ID":
            return .inlineImage
        case "f", "F", "f*", "S", "s", "B", "B*", "b", "b*", "sh", "n":
            path = nil
            pathParts = 0
            return operation.name == "n" ? nil : .paint
        default:
            change(operation)
            return nil
        }
    }

    private mutating func change(_ operation: ContentOperation) {
        let numbers = operation.numbers
        switch operation.name {
        case "q": saved.append(state)
        case "Q": state = saved.popLast() ?? state
        case "cm": state.transform = (Transform(entries: numbers) ?? .identity).then(state.transform)
        case "Tr": state.textIsVisible = numbers != [Self.invisibleTextMode]
        case "m": pathParts += 2
        case "re" where numbers.count == 4:
            path = state.transform.apply(
                to: Rectangle(numbers[0], numbers[1], numbers[0] + numbers[2], numbers[1] + numbers[3]))
            pathParts += 1
        case "W", "W*": state.clip(to: pathParts == 1 ? path : nil)
        case "gs": state.mayBlend = true
        default: break
        }
    }
}
