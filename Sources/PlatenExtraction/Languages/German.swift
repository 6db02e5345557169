import PlatenModel

extension Lexicon {
    static let german = Lexicon(
        receiptHints: [
            "summe", "gesamt", "mwst", "ust", "bar", "ruckgeld", "netto", "brutto", "rechnung", "quittung", "eur",
            "betrag", "kasse", "gegeben", "kartenzahlung", "kundenbeleg", "einkauf", "steuer",
        ],
        formHints: ["name", "vorname", "datum", "unterschrift", "anschrift", "antrag", "formular"],
        identityHints: ["reisepass", "personalausweis", "staatsangehorigkeit", "geburtsort", "gultig", "geburtstag"],
        months: [
            "januar janner jan", "februar feb", "marz maerz mrz", "april", "mai", "juni", "juli", "august",
            "september", "oktober okt", "november", "dezember dez",
        ],
        dateOrder: .dayFirst,
        common: "der, die, das, und, für, sie, ihr, ihre, ihren, mit, vielen, dank, summe, mwst, rechnung",
        ownDate: "datum, rechnungsdatum, belegdatum, ausgestellt, den",
        otherDate: """
            fällig, fälligkeit, zahlbar, bis, geboren, geb, geburtsdatum, gültig, lieferdatum, leistungsdatum,
            zeitraum, seit, frist, schreiben vom, bestelldatum, zahlungsziel
            """,
        finalTotal: """
            zu zahlen, gesamtbetrag, rechnungsbetrag, endbetrag, gesamtsumme, zahlbetrag, endsumme, bruttobetrag
            """,
        total: "summe, gesamt, betrag, total, brutto",
        subtotal: "zwischensumme, netto, nettobetrag, nettosumme, zw summe",
        otherTotal: "artikel, posten, rabatt, ersparnis, gespart, punkte, trinkgeld",
        tax: "mwst, ust, mehrwertsteuer, umsatzsteuer, steuer",
        including: "inkl, inklusive",
        rounding: "rundung",
        cash: "bar, gegeben, geg, bargeld, barzahlung, bezahlt",
        card: "karte, kartenzahlung, ec, girocard, kreditkarte, maestro",
        change: "rückgeld, zurück, wechselgeld",
        taxSummary: "netto brutto, brutto netto, mwst netto, netto mwst, steuer netto, netto steuer",
        invoiceNumber: """
            rechnungsnummer, rechnungsnr, rechnung nr, rechnungs nr, beleg nr, belegnummer, bon nr, rechnung
            """,
        heading: "rechnung, quittung, kassenbon, beleg, kundenbeleg, willkommen, danke, datum, telefon, seite, uid",
        customer: "kunde, rechnungsadresse, lieferadresse, herrn, frau",
        registrationNumber: "nr",
        legalForm: "gmbh, ag, kg, ohg, gbr, ug, e k, e v, mbh",
        trade: "markt, apotheke, bäckerei, metzgerei, gasthaus, buchhandlung, tankstelle, kanzlei, praxis, büro",
        street: "straße, str, weg, platz, allee, gasse, ring, damm, postfach",
        streetSuffixes: ["strasse", "str", "weg", "platz"],
        honorific: "dipl, ing",
        jobTitle: """
            geschäftsführer, geschäftsführerin, leiter, leiterin, inhaber, inhaberin, berater, beraterin, ingenieur,
            ingenieurin, rechtsanwalt, rechtsanwältin, vorstand, vertrieb, projektleiter, projektleiterin,
            architektin
            """,
        phone: "telefon, mobil, handy, fon",
        fax: "telefax",
        subject: "betreff, betr"
    )
}
