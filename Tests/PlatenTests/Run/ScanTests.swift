import Testing

@testable import TestSupport

/// SANE is given only its `test` driver, whose feeder holds ten sheets.
@Suite struct ScanTests {
    private let setUp = "export SANE_CONFIG_DIR=$PWD/sane PATH=$PWD/sane:$PATH"

    /// A desk with SANE's settings, and with a `scanimage` in `sane/` that is the real one but cannot hang.
    ///
    /// The driver cancels its reading thread asynchronously after each page. Where that strikes inside `malloc` or
    /// `free`, the thread dies holding their lock, and `scanimage` waits for ever. With `pthread_setcanceltype` made to
    /// do nothing, the thread is cancelled at its next system call.
    private func deskWithScanner() throws -> Desk {
        let desk = Desk()
        try desk.write("sane/dll.conf", "test\n")
        try desk.write("sane/deferred.c", "int pthread_setcanceltype(int type, int *old) { return 0; }\n")
        try desk.write(
            "sane/scanimage",
            """
            #!/bin/sh
            LD_PRELOAD=$SANE_CONFIG_DIR/deferred.so exec /usr/bin/scanimage "$@"
            """)
        try desk.run("cd sane; clang -shared -fPIC deferred.c -o deferred.so; chmod +x scanimage")
        return desk
    }

    @Test func aFeederAndAFlatbedAreScannedAsAsked() throws {
        let desk = try deskWithScanner()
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
        #expect(duplex.status == 2)
        #expect(duplex.errors.contains("it offers Flatbed, Automatic Document Feeder"))
    }

    /// Runs `platen scan` with a `scanimage` that lists its options as the real one does, and runs `batch` in place of a
    /// scan. That script finds the path of page N in `$(page N)`.
    ///
    /// The driver itself can fail only at its first page.
    private func scan(on desk: Desk, playing batch: String) throws -> Desk.Outcome {
        try desk.write(
            "bin/scanimage",
            """
            #!/bin/bash
            [[ $* == *--batch=* ]] || exec $SANE_CONFIG_DIR/scanimage "$@"
            for argument; do [[ $argument == --batch=* ]] && pattern=${argument#--batch=}; done
            page() { printf "$pattern" $1; }
            \(batch)
            """)
        return try desk.attempt("\(setUp); chmod +x bin/*; PATH=$PWD/bin:$PATH platen scan -o out")
    }

    @Test func aJamKeepsThePagesSoFar() throws {
        let desk = try deskWithScanner()
        for number in 1...3 { try desk.scan("sheet\(number).tiff", [number]) }
        let run = try scan(
            on: desk,
            playing: """
                for number in 1 2 3; do
                    printf 'Scanning page %s\\nScanned page %s. (scanner status = 5)\\n' $number $number >&2
                    cp '\(desk.path)'/sheet$number.tiff "$(page $number).part"; mv "$(page $number)"{.part,}
                done
                printf '%s\\n' 'Scanning page 4' 'scanimage: sane_read: Document feeder jammed' \\
                    'Scanned page 4. (scanner status = 6)' 'Batch terminated, 4 pages scanned' >&2
                exit 6
                """)
        #expect(run.status == 1)
        #expect(run.errors.contains("document feeder jammed; the 3 pages before that are kept"))
        try desk.expectSearchable(desk.run("echo out/scan-*.pdf"), [1, 2, 3])
    }

    @Test func aSignalAfterAJamDoesNotHideIt() throws {
        let run = try scan(
            on: deskWithScanner(),
            playing: """
                printf 'scanimage: %s\\n' 'sane_read: Document feeder jammed' 'received signal 13' 'trying to stop scanner' >&2
                exit 6
                """)
        #expect(run.errors.contains("nothing was scanned: document feeder jammed"))
    }

    @Test func thePagesOfAScanThatWasCutShortAreFinishedByTheNext() throws {
        let desk = try deskWithScanner()
        try desk.run("\(setUp); platen scan -o out --source flatbed --resolution 50")
        try desk.scan(desk.run("echo out/.platen/scans/*") + "/scan-earlier/00001.tiff")
        try desk.run("\(setUp); platen scan -o out --source flatbed --resolution 60")
        try desk.expectSearchable("out/scan-earlier.pdf")
    }

    /// The driver's glass is 200 mm square, and by itself it scans 80 by 100 mm of that.
    @Test(arguments: [("", "787 787"), ("--option l=50 --option y=127", "590 500")])
    func theWholeAreaIsScannedUnlessTheUserSaysOtherwise(options: String, pixels: String) throws {
        let desk = try deskWithScanner()
        try desk.run(
            "\(setUp); platen scan -o out --source flatbed --resolution 100 --option test-picture=Grid \(options)")
        #expect(try desk.run("pdfimages -list out/scan-*.pdf | awk 'NR > 2 {print $4, $5}'") == pixels)
    }

    /// As a hand scanner, the driver makes the scan area inactive.
    @Test func anOptionThatHasBecomeInactiveIsNotSet() throws {
        let desk = try deskWithScanner()
        try desk.run("\(setUp); platen scan -o out --source flatbed --resolution 50 --option hand-scanner=yes")
        #expect(try desk.run("qpdf --show-npages out/scan-*.pdf") == "1")
    }

    @Test func anInactiveOptionOfTheUsersIsRefusedByName() throws {
        let run = try deskWithScanner().attempt("\(setUp); platen scan -o out --option three-pass=yes")
        #expect(run.status == 2)
        #expect(run.errors.contains("inactive option three-pass"))
    }

    /// Where the feeder turns out to be empty only in the middle of the first page, `scanimage` can end with status 0.
    @Test func anEmptyFeederSaysThatNothingWasScanned() throws {
        let desk = try deskWithScanner()
        let run = try scan(
            on: desk,
            playing: """
                printf '%s\\n' 'Scanning page 1' 'scanimage: sane_read: Document feeder out of documents' \\
                    'Scanned page 1. (scanner status = 7)' 'Batch terminated, 1 page scanned' >&2
                """)
        #expect(run.status == 1)
        #expect(run.errors.contains("nothing was scanned"))
        #expect(try desk.files() == [])
    }

    @Test func aPageThatCouldNotBeRenamedIsKept() throws {
        let desk = try deskWithScanner()
        try desk.write(
            "bin/scanimage",
            """
            #!/bin/sh
            case "$*" in *--batch=*) set -- strace -o trace -e trace=/^rename -e inject=/^rename:error=EIO:when=3 $SANE_CONFIG_DIR/scanimage "$@" ;;
            *) set -- $SANE_CONFIG_DIR/scanimage "$@" ;; esac
            exec "$@"
            """)
        let run = try desk.attempt("\(setUp); chmod +x bin/*; PATH=$PWD/bin:$PATH platen scan -o out --resolution 50")
        #expect(run.status == 1)
        #expect(run.errors.contains("the scanner stopped: cannot rename"))
        #expect(run.errors.contains("00003.tiff.part: the scan of this page was not finished"))
        #expect(try desk.run("qpdf --show-npages out/scan-*.pdf") == "2")
        try desk.run("tiffinfo -D out/scan-*-pages/00003.tiff.part")
    }

    @Test func aPageThatCannotBeReadIsKeptWithItsStack() throws {
        let desk = try deskWithScanner()
        try desk.run("\(setUp); platen scan -o out --source flatbed --resolution 50")
        let stack = try desk.run("echo out/.platen/scans/*") + "/scan-earlier"
        try desk.scan(stack + "/00001.tiff")
        try desk.write(stack + "/00002.tiff", "not a picture")
        #expect(try desk.attempt("\(setUp); platen scan -o out --source flatbed --resolution 60").status == 1)
        #expect(try desk.files("out/scan-earlier-pages") == ["00001.tiff", "00002.tiff"])
    }
}
