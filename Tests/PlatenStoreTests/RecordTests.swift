import PlatenModel
import PlatenSystem
import Testing

@testable import PlatenStore
@testable import TestSupport

@Suite struct RecordTests {
    /// A key that is lost or renamed would show as other bytes.
    @Test func aReleasesStoredResultsAreWrittenBackByteForByte() throws {
        let paths = try Desk().run("find '\(Desk.repository)/Tests/Releases' -path '*/results/*.jsonl'")
        #expect(!paths.isEmpty)
        for path in paths.split(separator: "\n").map({ FilePath(String($0)) }) {
            let lines = try path.read().split(separator: UInt8(ascii: "\n")).map(Array.init)
            let record = try #require(try ResultRecord(stored: lines[0], at: path))
            #expect(try JSON.encode(ResultRecord(record.result)) == lines[0])
            for line in stride(from: 1, to: lines.count, by: 3).map({ lines[$0] }) {
                #expect(try JSON.encode(PageRecord(JSON.decode(PageRecord.self, from: line).metadata)) == line)
            }
        }
    }

    @Test func aPageOfAPhotographedBookKeepsItsFrame() throws {
        let line = """
            {"barcodes":["A"],"classification":{"confidence":0.5,"reasons":["r"],"type":"text"},"confidence":0.9,\
            "failure":"f","files":{"pdf":"00"},"fingerprint":"ab","framing":{"region":[0,0,4,8],\
            "scanSize":{"height":9,"width":10},"sheet":{"corners":[{"x":1,"y":1},{"x":9,"y":1},{"x":9,"y":8},\
            {"x":1,"y":8}]}},"hadText":false,"hasSecond":true,"letters":3,"role":"separator","warnings":["w"]}
            """
        #expect(try JSON.text(PageRecord(JSON.decode(PageRecord.self, from: line.utf8).metadata)) == line)
    }

    @Test func metricsKeepTheirKeys() throws {
        let text = #"{"milliseconds":{"enhance":7},"peakMegabytes":50}"#
        #expect(try JobMetrics(record: text).record() == text)
    }
}
