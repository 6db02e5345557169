import PlatenSamples
import PlatenSystem
import Testing

@testable import TestSupport

/// Talks to Tests/Programs/provider.py, which answers as the first part of a request's path tells it to.
@Suite struct AssistTests {
    private let key = "secret-key-0123456789"

    private func serving(_ body: (Desk, _ add: (String, String, String) -> String) throws -> Void) throws {
        let desk = Desk()
        let server = try desk.start("python3 '\(Desk.repository)/Tests/Programs/provider.py' \(key)")
        defer { server.kill() }
        try desk.wait(forFile: "port")
        let sheet = Sheet(width: 300, height: 160, dpi: 200)
        for (row, line) in [
            "Lantern Works", "Kindly remit 88.20 for the lamps", "we fitted in your hall on 3 May 2031 at noon.",
        ].enumerated() {
            sheet.write(line, x: 20, y: 40 + 24 * Double(row), font: Sheet.Face.sans.font(12))
        }
        try sheet.raster.gray.write(.png, to: desk["note.png"], dpi: 200)
        try body(desk) { name, kind, behaviour in
            "echo \(key) | platen providers add \(name) --kind \(kind) --url http://127.0.0.1:\(desk.text("port"))/\(behaviour) --model m1 --key-stdin"
        }
    }

    @Test(arguments: ["openai", "anthropic", "gemini"]) func anAnswerCountsOnlyIfItStandsOnThePage(kind: String) throws
    {
        try serving { desk, add in
            try desk.run(
                "\(add("one", kind, "busy")); platen providers test; platen run note.png -o out --set classify.type=receipt --set 'assist={}'"
            )
            let fields = try desk.result("out/note.json").fields
            #expect(fields["total"]?.value == "88.20")
            #expect(fields["total"]?.model == "one/m1")
            #expect(fields["date"]?.value == "2031-05-03")
            #expect(fields["invoiceNumber"] == nil)
            #expect(fields["merchant"]?.model == nil)
        }
    }

    /// As `openai` it refuses the older key for the limit too.
    @Test(arguments: [("openai", 2), ("anthropic", 1), ("gemini", 1)])
    func aReasoningModelRefusesEachParameterOnlyOnceInARun(kind: String, refusals: Int) throws {
        try serving { desk, add in
            try desk.run(
                """
                \(add("one", kind, "reasoning")); grep -Eq '"temperature" ?: ?0' config/platen/providers.json
                convert note.png \\( note.png -threshold -1 \\) note.png notes.tiff
                platen run notes.tiff -o out --set classify.type=receipt --set ingest.split=blank --set 'assist={}'
                """)
            for name in ["notes-001", "notes-002"] {
                #expect(try desk.result("out/\(name).json").fields["total"]?.model == "one/m1")
            }
            #expect(try desk.run("wc -l < requests") == "\(refusals + 2)")
        }
    }

    @Test(arguments: ["openai", "anthropic", "gemini"]) func aReplyThatIsCutOffOrDeclinedSaysSo(kind: String) throws {
        try serving { desk, add in
            try desk.run(
                """
                \(add("short", kind, "cut")); \(add("shy", kind, "declined"))
                platen run note.png -o out --set classify.type=receipt --set 'assist={}'
                """)
            let warnings = try desk.result("out/note.json").warnings.joined()
            #expect(warnings.contains("short: its answer was cut off at the token limit"))
            #expect(warnings.contains("shy: it declined to answer"))
        }
    }

    @Test func providersAreTriedInOrderAndNoneIsNeeded() throws {
        try serving { desk, add in
            let run = "platen run note.png -o out --force --set classify.type=receipt"
            try desk.run(
                "\(add("slow", "openai", "silent")); \(add("rude", "gemini", "echo")); \(add("good", "anthropic", "fine")); \(run)"
            )
            #expect(!desk["requests"].exists)
            try desk.run("\(run) --set assist.seconds=3")
            #expect(desk.text("requests") == "silent\necho\nfine\n")
            #expect(try desk.result("out/note.json").fields["total"]?.model == "good/m1")

            let log = try desk.run(
                "platen providers remove good; platen providers order rude; platen providers list; \(run) --set assist.seconds=1 -v 2>&1"
            )
            #expect(log.contains("no language model gave an opinion (rude: HTTP 400"))
            #expect(try desk.result("out/note.json").fields["total"] == nil)
            #expect(!log.contains(key))
            #expect(
                try desk.run("grep -rl \(key) . | sort | xargs stat -c '%a %n'")
                    == "600 ./config/platen/rude.key\n600 ./config/platen/slow.key")
            #expect(try desk.run("platen providers clear; ls config/platen") == "providers.json")
        }
    }

    @Test func identityPapersStayAtHomeUnlessThePipelineSaysOtherwise() throws {
        try serving { desk, add in
            let run = "platen run note.png -o out --force --set classify.type=idCard"
            try desk.run("\(add("one", "openai", "fine")); \(run) --set 'assist={}'")
            #expect(!desk["requests"].exists)
            try desk.run("\(run) --set assist.identity_papers=true")
            #expect(desk.text("requests") == "fine\n")
        }
    }

    @Test(arguments: [
        ("http://models.example/v1", "abcdefgh1234", "unencrypted"),
        ("http://127.0.0.1.example/v1", "abcdefgh1234", "unencrypted"),
        ("https://me:pw@models.example", "abcdefgh1234", "not valid"),
        ("https://models.example", "two words here", "does not look like one"),
        ("https://api.openai.com/v1", "abcdefgh1234", "not one of this service"),
    ])
    func anUnsafeAddressOrAMalformedKeyIsRefusedBeforeAnythingIsSent(url: String, key: String, message: String) throws {
        let desk = Desk()
        let run = try desk.attempt(
            "echo '\(key)' | platen providers add a --kind openai --model m --url \(url) --key-stdin")
        #expect(run.status == 2)
        #expect(run.errors.contains(message))
        #expect(!run.errors.contains(key))
        #expect(!desk["config"].exists)
    }

    @Test func aKeyCanLiveInAVariableOrTheKeyRingButNotInAnOpenFile() throws {
        try serving { desk, add in
            try desk.run(
                "\(add("one", "openai", "fine").replacing("--key-stdin", with: "--key-env MY_KEY")); MY_KEY=\(key) platen providers test"
            )
            try desk.write(
                "ring.sh",
                "echo pw | gnome-keyring-daemon --unlock --components=secrets >/dev/null\n\(add("one", "openai", "fine"))\nplaten providers test"
            )
            let output = try desk.run(
                "mkdir -m 700 home; HOME=$PWD/home XDG_RUNTIME_DIR=$PWD/home dbus-run-session sh -e ring.sh; ls config/platen"
            )
            #expect(output == "added one, with its key in the key ring\nok     one: m1 answers\nproviders.json")
            let open = try desk.attempt(
                "\(add("one", "openai", "fine")); chmod 644 config/platen/one.key; platen providers test")
            #expect(open.status == 3)
            #expect(open.output.contains("others may read this key"))
        }
    }
}
