import PlatenModel

/// The JSON in the ledger's column `effort`. Its keys never change.
private struct MetricsRecord: Codable {
    let milliseconds: [String: Int]
    let peakMegabytes: Int

    private enum CodingKeys: String, CodingKey { case milliseconds, peakMegabytes }
}

extension JobMetrics {
    package init(record text: String) throws {
        let record = try JSON.decode(MetricsRecord.self, from: text.utf8)
        self.init(milliseconds: record.milliseconds, peakMegabytes: record.peakMegabytes)
    }

    func record() throws -> String {
        try JSON.text(MetricsRecord(milliseconds: milliseconds, peakMegabytes: peakMegabytes))
    }
}
