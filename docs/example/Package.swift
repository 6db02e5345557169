// swift-tools-version: 6.3
import PackageDescription

let package = Package(
    name: "example",
    // In your own package: .package(url: "…/platen.git", branch: "main")
    dependencies: [.package(name: "platen", path: "../..")],
    targets: [
        .executableTarget(name: "example", dependencies: [.product(name: "Platen", package: "platen")], path: "Sources")
    ]
)
