/// A stage that could not do its work on a page which is not itself at fault. It costs the page its text.
package struct StageFailure: Error, CustomStringConvertible {
    package let description: String

    package init(_ description: String) {
        self.description = description
    }
}
