@_exported public import PlatenCore

/// The version of platen.
public let platenVersion = "1.0.0"
