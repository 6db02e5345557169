/// Why a model cannot be run natively.
enum ModelError: Error, Equatable {
    case damaged(String)
    /// The model may be sound, and Tesseract may run it.
    case unsupported(String)

    static func require(_ condition: Bool, _ damage: @autoclosure () -> String) throws {
        if !condition { throw damaged(damage()) }
    }
}
