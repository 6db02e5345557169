package import PlatenModel

/// One operator of a PDF content stream, with those of its operands that platen looks at.
package struct ContentOperation: Sendable {
    package var name = ""
    package var numbers: [Double] = []
    /// The last name among the operands, with its slash.
    package var resource = ""

    package init(_ name: String = "", numbers: [Double] = [], resource: String = "") {
        self.name = name
        self.numbers = numbers
        self.resource = resource
    }
}

/// Follows the graphics state through a content stream, and says what each operator puts on the page.
package struct ContentInterpreter {
    package struct State: Sendable {
        package var transform = Transform.identity
        /// Nil while nothing is clipped.
        package var clip: Rectangle?
        /// Whether a graphics state has been set, which might let the page show through what is drawn.
        package var mayBlend = false
        var textIsVisible = true

        package init() {}

        /// Nil stands for a shape that is no rectangle. That counts as clipping everything, so that only a renderer
        /// is trusted with it.
        package mutating func clip(to shape: Rectangle?) {
            clip = shape.flatMap { (clip ?? $0).intersection($0) } ?? Rectangle(0, 0, 0, 0)
        }
    }

    package enum Mark: Equatable {
        case text(isVisible: Bool)
        case paint
        case inlineImage
        case externalObject(String)
    }

    package private(set) var state: State
    private var saved: [State] = []
    /// The bounds of the path being built, if it consists of one rectangle.
    private var path: Rectangle?
    private var pathParts = 0

    package init(_ state: State = State()) {
        self.state = state
    }

    package mutating func step(_ operation: ContentOperation) -> Mark? {
        switch operation.name {
        case "Tj", "TJ", "'", "\"":
            return .text(isVisible: state.textIsVisible)
        case "Do":
            return .externalObject(operation.resource)
        case "ID":
            return .inlineImage
        case "f", "F", "f*", "S", "s", "B", "B*", "b", "b*", "sh", "n":
            (path, pathParts) = (nil, 0)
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
        case "Tr": state.textIsVisible = numbers != [3]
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
