import PlatenModel
import Testing

@Suite struct TimestampTests {
    @Test(arguments: [
        (1_700_000_000, "2023-11-14T22:13:20Z"), (-1, "1970-01-01T00:00:00Z"), (Int.max, "9999-12-31T23:59:59Z"),
    ])
    func secondsAreCountedInUTC(seconds: Int, expected: String) {
        #expect(Timestamp(secondsSince1970: seconds).iso8601 == expected)
    }

    @Test(arguments: [
        ("D:20310417093000+02'00'", "2031-04-17T09:30:00+02:00"), ("D:20310417093000-05", "2031-04-17T09:30:00-05:00"),
        ("203104170930Z", "2031-04-17T09:30:00Z"), ("D:2031", "2031-01-01T00:00:00"),
    ])
    func aPDFDateMayStopAfterAnyPart(text: String, expected: String) {
        #expect(Timestamp(pdf: text)?.iso8601 == expected)
    }

    @Test func aPDFDateIsWrittenAsItWasRead() {
        #expect(Timestamp(pdf: "D:20310417093000+02'00'")?.pdf == "D:20310417093000+02'00'")
    }

    @Test(arguments: ["", "D:203", "D:203113", "D:20310432", "D:2031041724", "D:203104170960"])
    func whatIsNoPDFDateIsRefused(text: String) {
        #expect(Timestamp(pdf: text) == nil)
    }
}
