// swift-tools-version: 6.3
import PackageDescription

/// With these, the compiler keeps C types out of every interface.
let strict: [SwiftSetting] = [
    .enableUpcomingFeature("InternalImportsByDefault"),
    .enableUpcomingFeature("MemberImportVisibility"),
    .enableUpcomingFeature("ExistentialAny"),
]

func system(_ name: String, pkgConfig: String?, apt: String) -> Target {
    .systemLibrary(name: name, path: "Sources/C/\(name)", pkgConfig: pkgConfig, providers: [.apt([apt])])
}

func shim(_ name: String, uses: [Target.Dependency] = [], exclude: [String] = []) -> Target {
    .target(name: name, dependencies: uses, path: "Sources/C/\(name)", exclude: exclude)
}

func module(_ name: String, uses: [Target.Dependency], embeds files: [String] = []) -> Target {
    .target(name: name, dependencies: uses, resources: files.map { .embedInCode($0) }, swiftSettings: strict)
}

/// A module's tests, in `Tests/<module>Tests`.
func tests(_ module: String, uses: [Target.Dependency] = []) -> Target {
    .testTarget(name: module + "Tests", dependencies: [.target(name: module), "TestSupport"] + uses)
}

/// What every stage may use. No stage uses another.
let base: [Target.Dependency] = ["PlatenModel", "PlatenSystem", "PlatenInterop", "PlatenImaging"]
let stages: [Target.Dependency] = [
    "PlatenIngest", "PlatenEnhance", "PlatenOCR", "PlatenLayout", "PlatenExtraction", "PlatenExport", "PlatenStore",
]
let pipelines = [
    "default", "fast", "archive", "office-scanner", "mailroom", "receipts", "photos", "books", "contracts",
]
let siteFiles =
    ["site.css", "elements.js", "navigation.js", "document.js"].map { "Site/Shared/\($0)" }
    + ["index.html", "dashboard.js", "query.js", "words.js", "report.js"].map { "Site/Report/\($0)" }
    + [
        "app.html", "signin.html", "app.css", "icon.svg", "api.js", "uploads.js", "list.js", "pages.js", "editor.js",
        "app.js",
    ]
    .map { "Site/App/\($0)" }

let package = Package(
    name: "platen",
    products: [
        .library(name: "Platen", targets: ["Platen", "PlatenCore"]),
        .executable(name: "platen", targets: ["PlatenCommand"]),
    ],
    targets: [
        system("CCairo", pkgConfig: "cairo", apt: "libcairo2-dev"),
        system("CCurl", pkgConfig: "libcurl", apt: "libcurl4-openssl-dev"),
        system("CExpat", pkgConfig: "expat", apt: "libexpat1-dev"),
        system("CFreeType", pkgConfig: "freetype2", apt: "libfreetype-dev"),
        system("CFriBidi", pkgConfig: "fribidi", apt: "libfribidi-dev"),
        system("CGObject", pkgConfig: "gobject-2.0", apt: "libgmime-3.0-dev"),
        // Named by its module map, like utf8proc.
        system("CJPEGXL", pkgConfig: nil, apt: "libjxl-dev"),
        system("CLeptonica", pkgConfig: "lept", apt: "libleptonica-dev"),
        system("CLibArchive", pkgConfig: "libarchive", apt: "libarchive-dev"),
        system("CLibDeflate", pkgConfig: "libdeflate", apt: "libdeflate-dev"),
        system("CLibJPEG", pkgConfig: "libjpeg", apt: "libjpeg-dev"),
        system("CLibQPDF", pkgConfig: "libqpdf", apt: "libqpdf-dev"),
        system("CLibTIFF", pkgConfig: "libtiff-4", apt: "libtiff-dev"),
        system("CLittleCMS", pkgConfig: "lcms2", apt: "liblcms2-dev"),
        system("CMicroHTTPD", pkgConfig: "libmicrohttpd", apt: "libmicrohttpd-dev"),
        system("CNettle", pkgConfig: "nettle", apt: "nettle-dev"),
        system("COpenJPEG", pkgConfig: "libopenjp2", apt: "libopenjp2-7-dev"),
        system("CPNG", pkgConfig: "libpng", apt: "libpng-dev"),
        system("CQREncode", pkgConfig: "libqrencode", apt: "libqrencode-dev"),
        system("CSQLite", pkgConfig: "sqlite3", apt: "libsqlite3-dev"),
        system("CTesseract", pkgConfig: "tesseract", apt: "libtesseract-dev"),
        // Its pkg-config file has a flag that SwiftPM forbids, so its module map names the library.
        system("CUTF8Proc", pkgConfig: nil, apt: "libutf8proc-dev"),
        // In Debian 13 its pkg-config file needs one that is not installed, so its module map names the library.
        system("CXlsxWriter", pkgConfig: nil, apt: "libxlsxwriter-dev"),
        system("CYAML", pkgConfig: "yaml-0.1", apt: "libyaml-dev"),
        system("CZBar", pkgConfig: "zbar", apt: "libzbar-dev"),

        // What Swift cannot call by itself: longjmp, variadic functions, C++ and GNU extensions.
        shim("CCodecs", uses: ["CLibJPEG", "CLibTIFF"]),
        shim("CQPDF", uses: ["CLibQPDF"]),
        // GMime's pkg-config file has flags that SwiftPM forbids, so its headers and its library are named here.
        .target(
            name: "CMail", dependencies: ["CGObject"], path: "Sources/C/CMail",
            cSettings: [.unsafeFlags(["-I/usr/include/gmime-3.0"])], linkerSettings: [.linkedLibrary("gmime-3.0")]),
        shim("CLinux"),
        shim("CRecognizerKernels", exclude: ["product.inc", "activations.inc", "models"]),

        module("PlatenModel", uses: []),
        module("PlatenSystem", uses: ["PlatenModel", "CLinux"]),
        module(
            "PlatenInterop",
            uses: [
                "PlatenModel", "PlatenSystem", "CCairo", "CCodecs", "CCurl", "CFriBidi", "CJPEGXL", "CLeptonica",
                "CLibTIFF", "CLittleCMS", "CNettle", "COpenJPEG", "CPNG", "CQPDF", "CQREncode", "CSQLite", "CTesseract",
                "CUTF8Proc", "CYAML", "CZBar", "CLibDeflate", "CLibArchive", "CMail", "CExpat", "CXlsxWriter",
                "CMicroHTTPD", "CFreeType",
            ]),
        module("PlatenImaging", uses: ["PlatenModel", "PlatenInterop"]),
        module("PlatenPDF", uses: ["PlatenModel", "PlatenInterop"]),

        module("PlatenIngest", uses: base + ["PlatenPDF"]),
        module("PlatenEnhance", uses: base),
        module("PlatenOCR", uses: base + ["CRecognizerKernels"]),
        module("PlatenLayout", uses: base),
        module("PlatenExtraction", uses: base),
        module("PlatenExport", uses: base + ["PlatenPDF"]),
        module("PlatenStore", uses: base),

        module("Platen", uses: base + stages, embeds: pipelines.map { "../../pipelines/\($0).yaml" }),
        module("PlatenWeb", uses: ["Platen"], embeds: siteFiles + ["Server/openapi.json"]),
        .executableTarget(name: "PlatenCommand", dependencies: ["Platen", "PlatenWeb"], swiftSettings: strict),
        .target(name: "PlatenCore", dependencies: ["Platen"], path: "Sources/Compatibility", swiftSettings: strict),

        // Invented documents, for `samples/` and for the tests.
        .target(
            name: "PlatenSamples", dependencies: base + ["PlatenExport"], path: "Tools/PlatenSamples",
            swiftSettings: strict),
        .executableTarget(
            name: "MakeSamples", dependencies: ["PlatenSamples"], path: "Tools/MakeSamples", swiftSettings: strict),

        // The manual's examples, built as an outside program would be.
        .executableTarget(
            name: "Example", dependencies: ["Platen"], path: "docs/example/Sources", packageAccess: false),
        .target(name: "DocExamples", dependencies: ["Platen"], path: "Tests/Examples", packageAccess: false),
        // All that 1.0.0 made public, named as an outside program would.
        .target(
            name: "ReleasedAPI", dependencies: ["Platen", "PlatenCore"], path: "Tests/API/1.0.0", packageAccess: false),

        .target(name: "TestSupport", dependencies: ["PlatenSamples", "PlatenIngest"], path: "Tests/Support"),
        tests("PlatenModel"),
        tests("PlatenSystem"),
        tests("PlatenInterop", uses: ["PlatenEnhance"]),
        tests("PlatenPDF"),
        tests("PlatenImaging"),
        tests("PlatenIngest", uses: ["Platen"]),
        tests("PlatenEnhance"),
        tests("PlatenOCR"),
        tests("PlatenLayout"),
        tests("PlatenExtraction", uses: ["Platen"]),
        tests("PlatenExport"),
        tests("PlatenStore", uses: ["Platen"]),
        tests("Platen", uses: ["ReleasedAPI", "DocExamples"]),
        tests("PlatenWeb"),
        tests("PlatenCommand"),
    ],
    cxxLanguageStandard: .cxx20
)
