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
