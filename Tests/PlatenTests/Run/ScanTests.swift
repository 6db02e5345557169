import Testing

/// SANE is given only its `test` driver, whose feeder holds ten sheets.
@Suite struct ScanTests {
    private let setUp = "mkdir -p sane; echo test > sane/dll.conf; export SANE_CONFIG_DIR=$PWD/sane"

    @Test func aFeederAndAFlatbedAreScannedAsAsked() throws {
        let desk = Desk()
        #expect(try desk.run("\(setUp); platen scan").hasPrefix("test:0"))
        try desk.run("\(setUp); platen scan -o out --resolution 100 --option test-picture=Grid")
        #expect(
            try desk.run("pdfimages -list out/scan-*.pdf | awk 'NR > 2 {print $6, $13}' | uniq -c") == "10 gray 100")
        try desk.run(
            "\(setUp); platen scan -o one --source flatbed --mode color --resolution 75 --option 'test-picture=Color pattern'"
        )
        #expect(
            try desk.run(
                "pdfimages -list one/scan-*.pdf | awk 'NR > 2 {print $13}'; pdfimages -list one/scan-*.pdf | grep -c gray || true"
            ) == "75\n0")
        #expect(try desk.files("out/.platen/scans") == [])
        let duplex = try desk.attempt("\(setUp); platen scan -o out --source duplex")
        #expect(duplex.status == 2 && duplex.errors.contains("it offers Flatbed, Automatic Document Feeder"))
    }

    @Test func aJamKeepsThePagesSoFar() throws {
        let desk = Desk()
        // The driver can only jam at once, so it is run for three sheets and then to jam.
        try desk.write(
            "bin/scanimage",
            """
            #!/bin/sh
            case "$*" in *--batch=*) /usr/bin/scanimage "$@" --batch-count=3; set -- "$@" --batch-start=4 --read-return-value=SANE_STATUS_JAMMED ;; esac
            exec /usr/bin/scanimage "$@"
            """)
        let run = try desk.attempt("\(setUp); chmod +x bin/*; PATH=$PWD/bin:$PATH platen scan -o out --resolution 50")
        #expect(run.status == 1 && run.errors.contains("document feeder jammed; the 3 pages before that are kept"))
        #expect(try desk.run("qpdf --show-npages out/scan-*.pdf") == "3")
    }

    @Test func thePagesOfAScanThatWasCutShortAreFinishedByTheNext() throws {
        let desk = Desk()
        try desk.run("\(setUp); platen scan -o out --source flatbed --resolution 50")
        try desk.scan(desk.run("echo out/.platen/scans/*") + "/scan-earlier/00001.tiff")
        try desk.run("\(setUp); platen scan -o out --source flatbed --resolution 60")
        try desk.expectSearchable("out/scan-earlier.pdf")
    }
}
