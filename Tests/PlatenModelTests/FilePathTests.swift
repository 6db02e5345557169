import Testing

@testable import PlatenModel

@Suite struct FilePathTests {
    @Test(arguments: [
        ("a/scan.TIF", "a/scan"), ("v1.2.final.tif", "v1.2.final"), ("Letter to Dr. Quill", "Letter to Dr. Quill"),
        ("scan 2031.04.17", "scan 2031.04.17"), ("a.b/c", "a.b/c"), (".hidden", ".hidden"),
    ])
    func onlyARealExtensionIsDropped(path: String, stem: String) {
        #expect(FilePath(path).withoutSuffix == FilePath(stem))
    }

    @Test func aPathThatIsNotUTF8SurvivesJSON() throws {
        let path = FilePath(bytes: [0x4D, 0xFC, 0x6C, 0x6C])
        #expect(try JSON.decode([FilePath].self, from: JSON.encode([path, "Müll"])) == [path, "Müll"])
    }

    @Test func aFolderIsNotAPrefixOfItsNeighbour() {
        #expect(FilePath("/in/box2/a").relative(to: "/in/box") == nil)
        #expect(FilePath("/in/box/a").relative(to: "/in/box/") == "a")
    }

    @Test func filesSortAsPeopleNumberThem() {
        let names: [FilePath] = [
            "Scan.tif", "scan (2).tif", "scan2.tif", "SCAN010.tif", "scan99999999999999999999.tif",
        ]
        #expect(names.reversed().sorted(by: FilePath.inNaturalOrder) == names)
    }

    @Test func everyPathFallsToExactlyOneShardAndTheSharesAreEven() {
        let shards = (1...4).map { Shard($0, of: 4)! }
        let owners = (0..<2000).map { number in shards.filter { $0.takes(FilePath("box/scan\(number).tif")) } }
        #expect(owners.allSatisfy { $0.count == 1 })
        #expect(shards.allSatisfy { shard in (430...570).contains(owners.count { $0 == [shard] }) })
    }
}
