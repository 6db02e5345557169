import PlatenInterop
import PlatenPDF

extension PDFObject {
    /// The entries of a name tree or a number tree, in their order.
    ///
    /// - Parameter key: `/Names` or `/Nums`.
    func treeEntries(under key: String) -> [(key: PDFObject, value: PDFObject)] {
        [self].withDescendants.flatMap { node in
            let items = node[key].items
            return stride(from: 1, to: items.count, by: 2).map { (key: items[$0 - 1], value: items[$0]) }
        }
    }
}
