import Testing

@testable import TestSupport

@Suite struct ProfileTests {
    @Test func theProfileGivesTheAuthorTheDefaultsAndTheOwnersName() throws {
        let desk = Desk()
        try desk.run(
            """
            platen profile set name Odile Farthing; platen profile set 'organization=Corner Pantry'
            platen profile set language eng+deu; platen profile set date_order month-first; platen profile set phone '+1 (202) 555-0147'
            platen profile unset language; platen profile check
            platen run $samples/{receipt-faded.jpg,form-faxed.tiff} -o out
            """)
        #expect(try desk.run("pdfinfo out/form-faxed.pdf | grep Author").hasSuffix("Odile Farthing"))
        #expect(try desk.result("out/form-faxed.json").fields["date"]?.value == "2031-02-05")
        #expect(try desk.result("out/receipt-faded.json").fields["merchant"]?.value != "CORNER PANTRY")
        #expect(
            try desk.run("platen profile show --json").contains(#""phone":"+12025550147""#)
                && desk.run("stat -c %a config/platen/*") == "600")
        let missing = try desk.attempt("platen profile set language xyz; platen run $samples/poster.jpg -o out")
        #expect(missing.status == 3)
        #expect(missing.errors.contains("`xyz` is not installed"))
    }

    @Test(arguments: [
        "email ann@", "iban DE02120300000000202052", "uei 0Q7KXAMP4E23", "cage 7XMP", "phone call-me",
        "date_order soon", "nmae Ann",
    ])
    func aWrongValueIsRefused(words: String) throws {
        let desk = Desk()
        #expect(try desk.attempt("platen profile set \(words)").status == 2)
        #expect(!desk["config"].exists)
    }

    @Test func aProfileFromALaterVersionIsLeftAloneAndDoctorNamesExpiredTrials() throws {
        let desk = Desk()
        try desk.write(
            "p.yaml",
            "trials:\n- name: old\n  percent: 100\n  until: 2001-01-01\n  set:\n    recognize: {strategy: fast}")
        try desk.scan("a.png")
        #expect(
            try desk.run("platen run a.png -o out -p p.yaml; platen doctor -p p.yaml").contains(
                "`old` expired on 2001-01-01"))
        #expect(try desk.result("out/a.json").trial == nil)
        try desk.write("config/platen/profile.json", #"{"version":2}"#)
        #expect(try desk.attempt("platen profile set name Ann").errors.contains("a later version of platen"))
    }
}
