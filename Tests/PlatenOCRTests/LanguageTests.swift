import PlatenInterop
import PlatenModel
import PlatenSystem
import Testing

@testable import TestSupport

/// Pages whose language nobody has named.
@Suite struct LanguageTests {
    private static let polish =
        "Dziękujemy za przesyłkę, która dotarła do nas w środę. Książki są już w czytelni, ale część z nich trzeba będzie oczyścić."
    private static let russian =
        "Сегодня утром мы получили письмо от старого друга, и он пишет, что приедет к нам в конце июня на две недели."
    private static let arabic =
        "وصلت الكتب إلى المكتبة في يوم الثلاثاء وسوف نبدأ العمل على فهرسة هذه المجموعة في الأسبوع القادم بعد 15 يوما"
    private static let chinese = "我们已经收到了图书馆寄来的全部书籍，下个星期开始整理这些资料。如果您有任何问题，请在星期五以前给我们打电话。"

    private func draw(_ text: String, font: String = "Liberation Serif", options: String = "", on desk: Desk) throws {
        try desk.write("text", text)
        try desk.run("pango-view -q --font='\(font) 13' --dpi=220 --width=260 --margin=70 \(options) -o scan.png text")
    }

    /// With only these languages installed besides English.
    private func read(on desk: Desk, installed: [String] = [], _ options: String = "") throws -> DocumentResult {
        let files = try (["eng"] + installed).map { "'\(try Languages.file(of: $0))'" }.joined(separator: " ")
        try desk.run(
            "mkdir models; ln -s \(files) models; TESSDATA_PREFIX=models platen run scan.png -o out \(options)")
        return try desk.result("out/scan.json")
    }

    /// The share of the true pairs of neighbouring letters that were read.
    private func score(_ text: String, truth: String) -> Double {
        func pairs(_ text: String) -> [[Unicode.Scalar]] {
            let letters = Array(words(text).joined().unicodeScalars)
            return zip(letters, letters.dropFirst()).map { [$0, $1] }
        }
        return Double(pairs(truth).count(where: Set(pairs(text)).contains)) / Double(pairs(truth).count)
    }

    @Test(arguments: [
        ("pol", "pl", polish),
        (
            "swe", "sv",
            "Tack för böckerna, som kom på tisdagen. De står nu i läsesalen, och vi ska också gå igenom kartorna efter påsk."
        ),
        (
            "ces", "cs",
            "Děkujeme za knihy, které přišly ve středu. Některé jsou poškozené, ale většinu již můžeme půjčovat čtenářům."
        ),
        (
            "vie", "vi",
            "Chúng tôi đã nhận được những cuốn sách của thư viện và sẽ bắt đầu làm việc với các tài liệu này trong tuần tới."
        ),
        ("rus", "ru", russian),
        (
            "ukr", "uk",
            "Сьогодні вранці ми отримали лист від старого друга, і він пише, що приїде до нас у кінці червня на два тижні."
        ),
        (
            "ell", "el",
            "Σήμερα το πρωί λάβαμε ένα γράμμα από τον φίλο μας, που γράφει ότι θα έρθει στην πόλη για δύο εβδομάδες."
        ),
    ])
    func platensOwnModelsNeedNoPackage(code: String, tag: String, text: String) throws {
        let desk = Desk()
        try draw(text, on: desk)
        let result = try read(on: desk)
        #expect(score(result.pages[0].text, truth: text) >= 0.95, "\(result.pages[0].text)")
        #expect([result.language, result.pages[0].language] == [code, code])
        #expect(result.review == [])
        #expect(try desk.run("mutool show out/scan.pdf trailer/Root/Lang") == "(\(tag))")
    }

    @Test(arguments: [
        ("ara", "DejaVu Sans", arabic, "المكتبة"),
        ("chi_sim", "WenQuanYi Micro Hei", chinese, "图书馆"),
        ("kor", "WenQuanYi Micro Hei", "도서관에서 보낸 책들이 화요일에 모두 도착했습니다. 다음 주부터 자료를 정리하기 시작할 예정입니다.", "도서관"),
        ("hin", "Lohit Devanagari", "पुस्तकालय की सभी किताबें मंगलवार को पहुंच गई हैं और हम अगले सप्ताह से इन पर काम शुरू करेंगे", "मंगलवार"),
        ("tha", "Garuda", "หนังสือทั้งหมดจากห้องสมุดมาถึงแล้วเมื่อวันอังคาร เราจะเริ่มทำงานกับเอกสารเหล่านี้ในสัปดาห์หน้า", "ทำงาน"),
    ])
    func anInstalledScriptIsReadNativelyAndCanBeFound(code: String, font: String, text: String, word: String) throws {
        let desk = Desk()
        try draw(text, font: font, on: desk)
        let page = try read(on: desk, installed: ["ara", "chi_sim", "kor", "hin", "tha"]).pages[0]
        #expect([page.language, page.engine] == [code, "native"])
        #expect(score(page.text, truth: text) >= 0.9, "\(page.text)")
        #expect(try score(desk.run("pdftotext out/scan.pdf -"), truth: text) >= 0.85)
        #expect(try desk.run("platen search out \(word)").contains("[\(word)]"))
    }

    @Test func theLongBaselineOfAnArabicWordIsNoRule() throws {
        let desk = Desk()
        try draw(Self.arabic + " بشـــــكل جديـــــــد في هذه المكتبة", font: "DejaVu Sans", on: desk)
        let page = try read(on: desk, installed: ["ara"]).pages[0]
        #expect(score(page.text.replacing("ـ", with: ""), truth: "بشكل جديد") == 1, "\(page.text)")
    }

    @Test func cellsOfChineseStayApartAndGetNoComma() throws {
        let desk = Desk()
        try draw("图书馆名称　　　联系电话\n\n" + Self.chinese, font: "WenQuanYi Micro Hei", on: desk)
        let text = try read(on: desk, installed: ["chi_sim"]).pages[0].text
        #expect(text.split(whereSeparator: \.isWhitespace).prefix(2) == ["图书馆名称", "联系电话"], "\(text)")
    }

    @Test func columnsAreReadFromTheRight() throws {
        let desk = Desk()
        try draw(
            Self.chinese + Self.chinese, font: "WenQuanYi Micro Hei",
            options: "--gravity=east --rotate=-90 --line-spacing=1.5", on: desk)
        let page = try read(on: desk, installed: ["chi_sim", "chi_sim_vert"]).pages[0]
        #expect(page.rotation == 0)
        #expect(page.text.hasPrefix("我们已经"), "\(page.text)")
        #expect(score(page.text, truth: Self.chinese) >= 0.8, "\(page.text)")
    }

    @Test(arguments: [
        ("", chinese, "Chinese script that could not be read", "apt install tesseract-ocr-chi-sim"),
        ("-l eng", russian, "Cyrillic script that could not be read", "-l rus"),
    ])
    func aScriptThatCannotBeReadIsNamedWithWhatToDo(options: String, text: String, cause: String, remedy: String) throws
    {
        let desk = Desk()
        try draw(text, font: "WenQuanYi Micro Hei", on: desk)
        let review = try read(on: desk, options).review
        #expect(review.contains { $0.contains(cause) && $0.contains(remedy) }, "\(review)")
    }

    @Test func aLanguageThatOnlyANeighboursModelCanReadIsNamed() throws {
        let desk = Desk()
        try draw(
            "ما کتاب را در روز شنبه از شما گرفتیم و آن را با دقت به کتابخانه فرستادیم. کار بر روی آن در هفته آینده آغاز شده است.",
            font: "DejaVu Sans", on: desk)
        let review = try read(on: desk, installed: ["ara"]).review
        #expect(review.contains { $0.contains("apt install tesseract-ocr-fas") }, "\(review)")
    }

    @Test func persianIsToldFromArabicByItsFrequentWords() throws {
        let desk = Desk()
        let text =
            "برای این کار یک هفته وقت داریم که کمی کم است. یکی از ما می آید و بعدی را می برد، ولی کسی نمی داند کی."
        try draw(text, font: "DejaVu Sans", on: desk)
        let review = try read(on: desk, installed: ["ara"]).review
        #expect(review.contains { $0.contains("apt install tesseract-ocr-fas") }, "\(review)")
    }

    @Test func aNumberThatStartsAnArabicLineIsWhole() throws {
        let desk = Desk()
        let lines = [
            "1162 كتابا وصلت إلى المكتبة في يوم الثلاثاء", "2,048.50 دينارا هو ثمن هذه الكتب",
            "15 يوما بقيت من هذا الشهر",
        ]
        try draw(lines.joined(separator: "\n"), font: "DejaVu Sans", on: desk)
        let page = try read(on: desk, installed: ["ara"]).pages[0]
        #expect(page.lines.map { $0.words[0].text } == ["1162", "2,048.50", "15"])
    }

    @Test func signsThatTheArabicModelLacksAreNoDigits() throws {
        let desk = Desk()
        try draw("ارتفعت الأسعار بنسبة 25% في هذا العام\nوبلغت النسبة 40% من هذه الكتب", font: "DejaVu Sans", on: desk)
        let numbers = try read(on: desk, installed: ["ara"]).pages[0].lines.words.map(\.text)
            .filter { $0.contains(where: \.isNumber) }
        #expect(numbers == ["25%", "40%"])
    }

    @Test func eachWordIsReadInItsOwnScript() throws {
        let desk = Desk()
        let text =
            "The letter that came this morning was short, and it is not yet clear who wrote it. It says only спасибо большое and is signed Αλέξανδρος at the foot of the page."
        try draw(text, on: desk)
        let page = try read(on: desk).pages[0]
        #expect(words(page.text) == words(text))
        #expect(page.language == "eng")
    }

    @Test(arguments: [("Liberation Serif", "fra"), ("Blankenburg_UNZ1A", "deu")])
    func aLongSIsAnS(font: String, code: String) throws {
        let desk = Desk()
        let text =
            code == "fra"
            ? "Il eſt juſte que les perſonnes qui ſont dans la maiſon ſoient auſſi inſtruites de ce deſſein que nous le ſommes."
            : "Die Geſellſchaft hat ſich geſtern verſammelt und beſchloſſen, daß die Straße nicht vor dem Sommer gebaut werden ſoll."
        try draw(text, font: font, on: desk)
        let page = try read(on: desk, installed: [code]).pages[0]
        #expect(wordScore(page.text, truth: text.replacing("ſ", with: "s")) >= 0.9, "\(page.text)")
        #expect(page.language == code)
    }

    @Test func raisedDigitsAndSignsAreRead() throws {
        let desk = Desk()
        try draw(
            "Each plot has 25 m² of soil, with ≤ 40 stones and ≥ 12 plants, at 18 ± 2 °C under § 4 of the rules.",
            on: desk)
        let text = try read(on: desk).pages[0].text
        #expect(["m²", "≤", "≥", "±", "°C", "§"].allSatisfy(text.contains), "\(text)")
    }

    @Test func aNamedLanguageRules() throws {
        let desk = Desk()
        try draw(Self.polish, on: desk)
        #expect(try read(on: desk, installed: ["deu"], "-l deu").language == "deu")
        #expect(try desk.attempt("platen run scan.png -o other -l auto+deu").status == 2)
    }

    @Test func tesseractIsToldTheLanguageThatWasFound() throws {
        let desk = Desk()
        try draw(Self.russian, on: desk)
        let page = try read(on: desk, installed: ["rus"], "--engine tesseract").pages[0]
        #expect(page.engine == "tesseract")
        #expect(wordScore(page.text, truth: Self.russian) >= 0.9, "\(page.text)")
    }

    @Test(arguments: [
        ("Gdańsk, 03/04/2031\n\n" + polish, "Liberation Serif"),
        ("Datum: 31-04-03\n\nTack för böckerna, som kom på tisdagen och nu är i läsesalen.", "Liberation Serif"),
        ("2031年4月3日\n\n" + chinese, "WenQuanYi Micro Hei"),
    ])
    func aDateFollowsTheLanguage(text: String, font: String) throws {
        let desk = Desk()
        try draw(text, font: font, on: desk)
        try desk.run("platen profile set date_order month-first")
        let result = try read(on: desk, installed: ["chi_sim"], "--set classify.type=text")
        #expect(result.fields["date"]?.value == "2031-04-03")
    }

    @Test(arguments: [
        (
            russian + "\n\nПочта: oplata@example.com\nIBAN: DE89 3704",
            ["Почта:", "oplata@example.com", "IBAN:", "DE89"]
        ),
        (arabic + "\n\nالتاريخ 13/04/2031 Date:\nالضريبة 50.00 VAT", ["Date:", "VAT"]),
    ])
    func latinWordsAmongOthersAreWhole(text: String, expected: [String]) throws {
        let desk = Desk()
        try draw(text, font: "DejaVu Sans", on: desk)
        let words = try read(on: desk, installed: ["ara"]).pages[0].lines.words.map(\.text)
        #expect(expected.allSatisfy(words.contains), "\(words)")
    }

    @Test(arguments: ["٤٥٦٧٨ والمبلغ ٢٥٠", "٧٧٣١٠ والمبلغ ٦٤", "٢٠٣١ والمبلغ ١٥٩"])
    func arabicIndicDigitsAreReadOrFlagged(numbers: String) throws {
        let desk = Desk()
        try draw(Self.arabic + "\n\nرقم الطلب " + numbers, font: "DejaVu Sans", on: desk)
        let result = try read(on: desk, installed: ["ara"])
        #expect(result.pages[0].text.contains(numbers) || !result.review.isEmpty, "\(result.pages[0].text)")
    }
}
