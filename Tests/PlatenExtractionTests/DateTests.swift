import PlatenModel
import Testing

@testable import Platen
@testable import PlatenExtraction

@Suite struct DateTests {
    @Test func anyDayIsReadHoweverItIsWritten() throws {
        var random = SeededGenerator(seed: 1)
        let names = [
            "January February March April May June July August September October November December",
            "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
            "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
            "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        ].map { $0.split(separator: " ") }
        for _ in 0..<60 {
            let year = Int.random(in: 1960...2045, using: &random)
            let month = Int.random(in: 1...12, using: &random)
            let day = Int.random(in: 1...28, using: &random)
            let d = day.padded(to: 2)
            let m = month.padded(to: 2)
            let iso = "\(year)-\(m)-\(d)"
            let name = names.map { $0[month - 1] }
            for text in [
                iso, "\(d).\(m).\(year)", "\(day)/\(month)/\((year % 100).padded(to: 2))", "\(d)-\(m)-\(year) 14:02",
                "\(name[0]) \(day), \(year)",
                "\(day)th \(name[0]) \(year)", "\(d)-\(name[0].prefix(3).uppercased())-\(year)",
                "\(day). \(name[1]) \(year)",
                "le \(day) \(name[2]) \(year)", "\(day) de \(name[3]) de \(year)",
            ] {
                #expect(try extract(text, as: .text).values == ["date": iso], "\(text)")
            }
        }
    }

    @Test(arguments: [
        "31/02/2024", "1.2.3", "555-12-2024-77", "13/13/2024", "Due date: 5 May 2024", "Geburtsdatum 05.05.1980",
        "Tel 01.02.03.04.05", "Ert brev av den 2031-05-02",
    ])
    func whatIsNoDateOrNotTheDocumentsIsLeftOut(text: String) throws {
        #expect(try extract(text, as: .text).fields.isEmpty)
    }

    @Test(arguments: [
        "Member born 2 May 1961\nReply due by 30 June 2024\nDate: 14th March 2024",
        "Due date      Invoice date\n30.06.2024    14.03.2024",
        "Exampleton, 14 March 2024\nwe wrote to you on 2 May 2023 about all of this and more",
    ])
    func theDocumentsOwnDateIsChosen(text: String) throws {
        #expect(try extract(text, as: .text).values["date"] == "2024-03-14")
    }

    @Test(arguments: [
        ("Return until 12/31/2024", "2024-03-04"), ("Dayton OH 45402", "2024-03-04"), ("Price $4.00", "2024-03-04"),
        ("Return until 31/12/2024", "2024-04-03"), ("Price £4.00", "2024-04-03"),
        ("Merci pour votre visite\nles horaires", "2024-04-03"),
    ])
    func thePageTellsWhetherDayOrMonthComesFirst(evidence: String, expected: String) throws {
        let date = try #require(
            extract("Date: 03/04/2024\n\(evidence)", as: .text) { $0.owner.dateOrder = .dayFirst }.fields["date"])
        #expect(date.value == expected)
        #expect(date.confidence > 0.6)
    }

    @Test func withoutEvidenceThePipelineThenTheOwnerDecideAndAGuessShows() throws {
        let guess = try #require(extract("Date: 03/04/2024", as: .text).fields["date"])
        #expect(guess.value == "2024-04-03")
        #expect(guess.confidence <= 0.5)
        #expect(
            try extract("Date: 03/04/2024", as: .text) { $0.owner.dateOrder = .monthFirst }.values["date"]
                == "2024-03-04")
        #expect(
            try extract("Date: 03/04/2024\n£4.00", as: .text) { $0.extract.dateOrder = .monthFirst }.values["date"]
                == "2024-03-04")
    }

    @Test func aLineGivesEachDateWithItsWordsAndReadings() {
        let dates = WrittenDate.all(in: typed("from 3/4/31 until May 5th, 2031 14:02").lines.words)
        #expect(dates.map(\.words) == [1..<2, 3..<6])
        #expect(dates.map(\.dayFirst?.description) == ["2031-04-03", "2031-05-05"])
        #expect(dates.map(\.monthFirst?.description) == ["2031-03-04", "2031-05-05"])
        #expect(dates.map(\.isFollowedByTime) == [false, true])
    }

    @Test(arguments: [
        "Genova, 17 maggio 2031", "17 mei 2031", "17 de maio de 2031", "17 maja 2031 r.", "den 17 maj 2031",
        "17. toukokuuta 2031", "17. května 2031", "2031-May-17", "May17'31", "17.O5.2031", "17 05.31 14:02",
        "Delivery note 70455218/17.05.2031",
    ])
    func otherLanguagesAndFaintPrintAreRead(text: String) throws {
        #expect(try extract(text, as: .text).values["date"] == "2031-05-17")
    }

    @Test func aFirstThatIsReadAsALetterIsTheFirst() throws {
        #expect(try extract("Quimper, le ler août 2031", as: .text).values["date"] == "2031-08-01")
    }

    @Test(arguments: ["2 set 12", "5 out of 10", "5 May 12.50"]) func wordsAndAmountsMakeNoDate(text: String) {
        #expect(WrittenDate.all(in: typed(text).lines.words).isEmpty)
    }

    @Test(arguments: [
        "Date          Due date\n17.05.2031    16.06.2031",
        "Leistungs-Datum   02.05.2031\nBeleg-Datum       17.05.2031",
        "Liefer- und Rechnungsdatum: 17. Mai 2031",
        "Versanddatum 02.05.2031\n17.05.2031",
        "Period 01.04.2031 - 30.04.2031\n01.03.2031 - 31.03.2031\nInvoice 17 of 17.05.2031",
        "Credit note\nRefers to invoice 4471 of 02.05.2031\n17.05.2031",
        "Order no.      Dated\n881            02.05.2031\nInvoice no.    Dated\n4471           17.05.2031",
        "Contract ends 24.11.2032\nErstellt am 17.05.2031 für den Zeitraum 20.05.2031 bis 19.06.2031",
        "Printed 19.05.2031 10:08\nNumber/Date\n987403 / 17.05.2031",
        "Valid on 20.05.2031\n20.05. 08:17\nthis booking was made on 17.05.2031 with your card",
        "Order date   15.05.2031\nInvoice date / Delivery date   17.05.2031",
        "Date opened   24.10.2029\n\n17.05.2031",
        "prochaine facture\nvers le 16/06/2031\n\nvotre facture internet du 17.05.2031",
        "Arrival    15.05.2031\nDeparture  17.05.2031",
    ])
    func aBillIsDatedByItsOwnDate(text: String) throws {
        #expect(try extract(text, as: .receipt).values["date"] == "2031-05-17")
    }

    @Test func theDateOfSomethingElseYieldsToOneThatStandsAlone() throws {
        #expect(
            try extract(sheet("17 May 2031\n\nLease dated:    29/01/2029"), as: .receipt).values["date"] == "2031-05-17"
        )
    }

    @Test func theAppointmentsInALetterAreNotItsDate() throws {
        let text =
            "11 May 2031\n\nDear Ms Quill,\n\nName      Date            Time\nTilda     30 May 2031     10:40\nOdile     31 May 2031     09:15"
        #expect(try extract(sheet(text), as: .text).values["date"] == "2031-05-11")
    }

    @Test(arguments: [
        ("{stem}", "14.03.2031\n\n22.05.2031", []),
        ("{year}/{stem}", "14.03.2031\n\n22.05.2031", ["the date is doubtful"]),
        ("{date}", "Date: 14.03.2031", []), ("{date}", "No date here", []),
    ])
    func aGuessedDateThatNamesAFormGoesToReview(name: String, text: String, review: [String]) throws {
        var pipeline = Pipeline()
        pipeline.export.name = try NameTemplate(name)
        var result = try extract("", as: .form)
        try pipeline.makeExtractor().describe(&result, pageTypes: [.form]) { typed(sheet(text), number: $0) }
        #expect(result.review == review)
    }

    @Test(arguments: [("SEK", "2031-03-14"), ("EUR", "2014-03-31")])
    func aSlipOfUnknownLanguageIsYearFirstByItsCurrency(currency: String, day: String) throws {
        #expect(try extract("31-03-14 12:05\nTotal \(currency) 45,00", as: .receipt).values["date"] == day)
    }

    @Test func aStatedDateIsFoundWhereItIsPrintedYearFirst() throws {
        let day = try #require(Day(year: 2031, month: 3, day: 14))
        #expect(Claim.day(day).find(in: rows("Datum 31-03-14")[0])?.text == "31-03-14")
    }

    @Test func anHourIsNoYear() {
        #expect(WrittenDate.all(in: typed("May 5 10:30").lines.words).isEmpty)
    }

    @Test func anHourMayBeJoinedToTheYear() throws {
        #expect(try extract("25/03/203114:02", as: .text).values["date"] == "2031-03-25")
    }
}
