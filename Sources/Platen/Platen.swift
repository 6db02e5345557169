@_exported public import PlatenCore

/// The version of platen.
public let platenVersion = "0.1.0"
