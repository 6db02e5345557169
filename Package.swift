// swift-tools-version: 6.3
import PackageDescription

/// With these, the compiler keeps C types out of every interface.
let strict: [SwiftSetting] = [
    .enableUpcomingFeature("InternalImportsByDefault"),
    .enableUpcomingFeature("MemberImportVisibility"),
    .enableUpcomingFeature("ExistentialAny"),
]

func system(_ name: String, pkgConfig: String, apt: String) -> Target {
    .systemLibrary(name: name, pkgConfig: pkgConfig, providers: [.apt([apt])])
}

let package = Package(
    name: "platen",
    products: [
        .library(name: "Platen", targets: ["Platen"]),
        .executable(name: "platen", targets: ["PlatenCommand"]),
    ],
    targets: [
        system("CCairo", pkgConfig: "cairo", apt: "libcairo2-dev"),
        system("CCurl", pkgConfig: "libcurl", apt: "libcurl4-openssl-dev"),
        system("CLeptonica", pkgConfig: "lept", apt: "libleptonica-dev"),
        system("CLibJPEG", pkgConfig: "libjpeg", apt: "libjpeg-dev"),
        system("CLibQPDF", pkgConfig: "libqpdf", apt: "libqpdf-dev"),
        system("CLibTIFF", pkgConfig: "libtiff-4", apt: "libtiff-dev"),
        system("CLittleCMS", pkgConfig: "lcms2", apt: "liblcms2-dev"),
        system("CNettle", pkgConfig: "nettle", apt: "nettle-dev"),
        system("COpenJPEG", pkgConfig: "libopenjp2", apt: "libopenjp2-7-dev"),
        system("CPNG", pkgConfig: "libpng", apt: "libpng-dev"),
        system("CQREncode", pkgConfig: "libqrencode", apt: "libqrencode-dev"),
        system("CSQLite", pkgConfig: "sqlite3", apt: "libsqlite3-dev"),
        system("CTesseract", pkgConfig: "tesseract", apt: "libtesseract-dev"),
        system("CYAML", pkgConfig: "yaml-0.1", apt: "libyaml-dev"),
        system("CZBar", pkgConfig: "zbar", apt: "libzbar-dev"),
        system("CZlib", pkgConfig: "zlib", apt: "zlib1g-dev"),

        // What Swift cannot call by itself: longjmp, variadic functions, C++ and GNU extensions.
        .target(name: "CCodecs", dependencies: ["CLibJPEG", "CLibTIFF"]),
        .target(name: "CQPDF", dependencies: ["CLibQPDF"]),
        .target(name: "CLinux"),
        .target(name: "CRecognizerKernels", exclude: ["kernels.inc", "latin.model"]),

        .target(
            name: "PlatenCore",
            resources: ["default", "fast", "archive", "office-scanner", "receipts", "photos", "books", "contracts"].map
            { .embedInCode("../../pipelines/\($0).yaml") },
            swiftSettings: strict),
        .target(name: "PlatenSystem", dependencies: ["PlatenCore", "CLinux"], swiftSettings: strict),
        .target(
            name: "PlatenNative",
            dependencies: [
                "PlatenCore", "PlatenSystem", "CCairo", "CCodecs", "CCurl", "CLeptonica", "CLibTIFF", "CLittleCMS",
                "CNettle", "COpenJPEG", "CPNG", "CQPDF", "CQREncode", "CSQLite", "CTesseract", "CYAML", "CZBar",
                "CZlib",
            ],
            swiftSettings: strict),
        .target(name: "PlatenRecognizer", dependencies: ["PlatenCore", "CRecognizerKernels"], swiftSettings: strict),
        .target(name: "PlatenExtraction", dependencies: ["PlatenCore"], swiftSettings: strict),
        .target(
            name: "Platen",
            dependencies: ["PlatenCore", "PlatenSystem", "PlatenNative", "PlatenRecognizer", "PlatenExtraction"],
            resources: ["index.html", "report.css", "elements.js", "dashboard.js", "document.js", "report.js"].map {
                .embedInCode("Report/Site/\($0)")
            }, swiftSettings: strict),
        .executableTarget(
            name: "PlatenCommand", dependencies: ["Platen", "PlatenCore", "PlatenSystem"], swiftSettings: strict),

        // Invented documents, for `samples/` and for the tests.
        .target(
            name: "PlatenSamples", dependencies: ["PlatenCore", "PlatenSystem", "PlatenNative"], swiftSettings: strict),
        .executableTarget(name: "MakeSamples", dependencies: ["PlatenSamples"], swiftSettings: strict),

        // The manual's example, built as an outside program would be.
        .executableTarget(
            name: "Example", dependencies: ["Platen"], path: "docs/example/Sources", packageAccess: false),
        // All that each release made public, named as an outside program would.
        .target(name: "ReleasedAPI", dependencies: ["Platen", "PlatenCore"], path: "Tests/API", packageAccess: false),

        .testTarget(name: "PlatenCoreTests", dependencies: ["PlatenCore", "PlatenNative"]),
        .testTarget(name: "PlatenRecognizerTests", dependencies: ["PlatenRecognizer", "PlatenNative"]),
        .testTarget(name: "PlatenExtractionTests", dependencies: ["PlatenExtraction"]),
        .testTarget(name: "PlatenTests", dependencies: ["Platen", "PlatenCommand", "PlatenSamples", "ReleasedAPI"]),
    ],
    cxxLanguageStandard: .cxx20
)
