import Testing

@testable import PlatenModel
@testable import TestSupport

/// A parser that traps ends the test run.
@Suite struct MutationTests {
    @Test func noEXIFBlockBreaksItsParser() throws {
        let entries: [UInt8] = [1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0, 1, 0x1A, 0, 5, 0, 0, 0, 1, 0, 0, 0, 34]
        var turned = 0
        _ = try mutate(Array("MM\0*".utf8) + [0, 0, 0, 8, 0, 2] + entries + [0, 0, 1, 44, 0, 0, 0, 1]) { bytes in
            var header = try ImageHeader(width: 4, height: 4)
            header.apply(exif: bytes[...])
            turned += header.orientation.quarterTurns
        }
        #expect(turned > 0)
    }

    @Test func noDateBreaksItsParser() throws {
        var parsed = 0
        _ = try mutate(Array("D:20310417093000+02'00'".utf8)) {
            parsed += Timestamp(pdf: String(decoding: $0, as: UTF8.self))?.pdf.count ?? 0
        }
        #expect(parsed > 0)
    }

    @Test func noPageRangeBreaksItsParser() throws {
        var selected = 0
        _ = try mutate(Array("1-3,7,10-".utf8)) {
            selected += PageSelection(String(decoding: $0, as: UTF8.self))?.indices(of: 20).count ?? 0
        }
        #expect(selected > 0)
    }
}
