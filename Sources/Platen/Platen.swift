@_exported public import PlatenImaging
@_exported public import PlatenModel

/// The version of platen.
public let platenVersion = "1.1.0"
