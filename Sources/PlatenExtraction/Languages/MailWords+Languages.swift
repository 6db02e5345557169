extension MailWords {
    static let languages = [
        english, german, french, spanish, italian, dutch, portuguese, polish, swedish, danish, norwegian, finnish,
        czech,
    ]

    private static let english = MailWords(
        page: "page, pg, sheet",
        outOf: "of",
        salutation: "dear, hello, hi, to whom it may concern, ladies and gentlemen, gentlemen, good morning",
        closing: """
            yours sincerely, yours faithfully, yours truly, sincerely, very truly yours, kind regards, best regards,
            warm regards, regards, best wishes, with best wishes, with kind regards, respectfully, cordially, yours
            """,
        kind: """
            invoice, tax invoice, vat invoice, sales invoice, commercial invoice, pro forma, proforma, receipt,
            official receipt, cash bill, credit note, credit memo, statement, account statement, bank statement,
            reminder, payment reminder, quotation, quote, estimate, purchase order, order confirmation, delivery note,
            packing slip, remittance advice, payslip, memo, memorandum, fax cover, facsimile, your bill, certificate
            """,
        continued: "continued, cont d, contd, carried forward, brought forward, carried over, please turn over, pto",
        enclosure: """
            terms and conditions, terms conditions, general terms, general conditions, standard terms,
            conditions of sale, terms of sale, terms of business, terms of delivery, terms of service, payment part,
            payment slip, remittance slip
            """,
        annex: "appendix, annex, attachment, enclosure",
        legal:
            "liability, liable, warranty, jurisdiction, governed by, retention of title, force majeure, late payment",
        total: "total, amount due, balance due, amount payable, to pay"
    )

    private static let german = MailWords(
        page: "seite, blatt",
        outOf: "von, v",
        salutation: "sehr geehrte, sehr geehrter, liebe, lieber, guten tag, hallo, grüezi, werte, werter",
        closing: """
            mit freundlichen grüßen, mit freundlichem gruß, freundliche grüße, mit besten grüßen, beste grüße,
            viele grüße, herzliche grüße, liebe grüße, hochachtungsvoll
            """,
        kind: """
            rechnung, ihre rechnung, handelsrechnung, schlussrechnung, abschlagsrechnung, rechnungskorrektur,
            stornorechnung, gutschrift, quittung, kassenbon, mahnung, zahlungserinnerung, angebot,
            auftragsbestätigung, bestellung, lieferschein, kontoauszug, abrechnung, bescheid, bescheinigung
            """,
        continued: "fortsetzung, übertrag, bitte wenden",
        enclosure: """
            allgemeine geschäftsbedingungen, geschäftsbedingungen, agb, allgemeine verkaufsbedingungen,
            allgemeine lieferbedingungen, allgemeine bedingungen, widerrufsbelehrung, rechtsbehelfsbelehrung,
            datenschutzhinweise, zahlteil, empfangsschein
            """,
        annex: "anlage, anhang",
        legal: "haftung, haftet, gewährleistung, gerichtsstand, eigentumsvorbehalt, verzug, mängel, erfüllungsort",
        total: """
            gesamtbetrag, rechnungsbetrag, gesamtsumme, endbetrag, zahlbetrag, bruttobetrag, rechnungssumme,
            zu zahlen, summe, gesamt
            """
    )

    private static let french = MailWords(
        page: "page, feuillet",
        outOf: "sur, de",
        salutation: "madame, monsieur, mesdames, messieurs, cher, chère, chers, bonjour",
        closing: """
            veuillez agréer, veuillez recevoir, veuillez croire, nous vous prions d agréer, je vous prie d agréer,
            nous vous prions de croire, je vous prie de croire, cordialement, bien cordialement,
            salutations distinguées, meilleures salutations, sincères salutations, bien à vous
            """,
        kind: """
            facture, avoir, note de crédit, reçu, devis, relance, rappel, bon de commande, bon de livraison,
            relevé de compte, avis d échéance, quittance, attestation
            """,
        continued: "à reporter, à suivre, suite page, tsvp, tournez la page",
        enclosure: "conditions générales, conditions de vente, cgv, section paiement, récépissé",
        annex: "annexe",
        legal: "responsabilité, garantie, tribunal, réserve de propriété, force majeure, pénalités, litige",
        total: "total, net à payer, montant dû, à payer"
    )

    private static let spanish = MailWords(
        page: "página, pág, hoja",
        outOf: "de",
        salutation: """
            estimado, estimada, estimados, estimadas, muy señor, muy señores, querido, querida, distinguido,
            distinguida, apreciado, apreciada, hola
            """,
        closing: """
            atentamente, le saluda atentamente, un cordial saludo, reciba un cordial saludo, saludos cordiales,
            un saludo, cordialmente
            """,
        kind: """
            factura, recibo, nota de crédito, abono, presupuesto, albarán, pedido, extracto, recordatorio,
            certificado
            """,
        continued: "continúa, continuación, suma y sigue, suma anterior",
        enclosure: "condiciones generales, términos y condiciones, condiciones de venta",
        annex: "anexo",
        legal: "responsabilidad, garantía, tribunales, reserva de dominio, fuerza mayor, demora, reclamaciones",
        total: "total, a pagar"
    )

    private static let italian = MailWords(
        page: "pagina, pag, foglio",
        outOf: "di",
        salutation: "gentile, gentili, gentilissimo, gentilissima, egregio, egregi, egregia, caro, cara, buongiorno",
        closing: "cordiali saluti, distinti saluti, cordialmente, un cordiale saluto, con i migliori saluti",
        kind: """
            fattura, ricevuta, scontrino, nota di credito, preventivo, sollecito, conferma d ordine,
            documento di trasporto, estratto conto
            """,
        continued: "segue, a riportare, riporto",
        enclosure: "condizioni generali, condizioni di vendita, termini e condizioni, sezione pagamento",
        annex: "allegato",
        legal: "responsabilità, garanzia, foro competente, riserva di proprietà, forza maggiore, mora, reclami",
        total: "totale, da pagare"
    )

    private static let dutch = MailWords(
        page: "pagina, blad, bladzijde, blz",
        outOf: "van",
        salutation: "geachte, beste, lieve, goedendag",
        closing: """
            met vriendelijke groet, met vriendelijke groeten, vriendelijke groeten, hoogachtend, hartelijke groet
            """,
        kind: """
            factuur, creditnota, creditfactuur, kwitantie, kassabon, offerte, herinnering, betalingsherinnering,
            aanmaning, pakbon, orderbevestiging, rekeningafschrift
            """,
        continued: "vervolg, over te dragen, z o z",
        enclosure: "algemene voorwaarden, algemene verkoopvoorwaarden, leveringsvoorwaarden",
        annex: "bijlage",
        legal: "aansprakelijkheid, aansprakelijk, garantie, eigendomsvoorbehoud, overmacht, geschillen, verzuim",
        total: "totaal, te betalen, totaalbedrag, factuurbedrag"
    )

    private static let portuguese = MailWords(
        page: "página, pág, folha",
        outOf: "de",
        salutation: "exmo, exma, exmos, prezado, prezada, prezados, caro, cara, caros, olá",
        closing: "com os melhores cumprimentos, melhores cumprimentos, cumprimentos, atenciosamente, cordialmente",
        kind: "fatura, factura, recibo, nota de crédito, nota fiscal, orçamento, guia de remessa, extrato",
        continued: "continuação, a transportar",
        enclosure: "condições gerais, termos e condições, condições de venda",
        annex: "anexo",
        legal: "responsabilidade, garantia, foro, reserva de propriedade, força maior, mora, reclamações",
        total: "total, a pagar"
    )

    private static let polish = MailWords(
        page: "strona, str",
        outOf: "z",
        salutation: "szanowny, szanowna, szanowni, drogi, droga, drodzy, dzień dobry",
        closing: "z poważaniem, z wyrazami szacunku, pozdrawiam, łączę wyrazy, serdeczne pozdrowienia",
        kind: "faktura, rachunek, paragon, nota, wezwanie do zapłaty, oferta, zamówienie, wyciąg, zaświadczenie",
        continued: "ciąg dalszy, do przeniesienia, z przeniesienia",
        enclosure: "ogólne warunki, warunki sprzedaży, regulamin",
        annex: "załącznik",
        legal: "odpowiedzialność, gwarancja, rękojmia, siła wyższa, odsetki, reklamacje, spory",
        total: "razem, do zapłaty, suma"
    )

    private static let swedish = MailWords(
        page: "sida, sid",
        outOf: "av",
        salutation: "hej, bästa, bäste, kära, käre",
        closing: "med vänliga hälsningar, med vänlig hälsning, vänliga hälsningar, vänligen, högaktningsfullt",
        kind: """
            faktura, kreditfaktura, kreditnota, kvitto, påminnelse, betalningspåminnelse, offert, följesedel,
            orderbekräftelse, kontoutdrag
            """,
        continued: "fortsättning, forts, var god vänd",
        enclosure: "allmänna villkor, köpvillkor, försäljningsvillkor",
        annex: "bilaga",
        legal: "ansvar, garanti, tvist, äganderättsförbehåll, dröjsmålsränta, reklamation",
        total: "att betala, totalt, summa"
    )

    private static let danish = MailWords(
        page: "side",
        outOf: "af",
        salutation: "kære, hej",
        closing: "med venlig hilsen, venlig hilsen, de bedste hilsner, med venlige hilsner",
        kind: "faktura, kreditnota, kvittering, rykker, tilbud, følgeseddel, ordrebekræftelse, kontoudtog",
        continued: "fortsættes, fortsat, overført",
        enclosure: "almindelige betingelser, salgsbetingelser, handelsbetingelser, salgs og leveringsbetingelser",
        annex: "bilag",
        legal: "ansvar, garanti, værneting, ejendomsforbehold, morarenter, reklamation",
        total: "i alt, at betale, til betaling"
    )

    private static let norwegian = MailWords(
        page: "side",
        outOf: "av",
        salutation: "kjære, hei",
        closing: "med vennlig hilsen, vennlig hilsen, beste hilsen, med hilsen",
        kind: "faktura, kreditnota, kvittering, purring, tilbud, pakkseddel, ordrebekreftelse, kontoutskrift",
        continued: "fortsetter, fortsettelse, overført",
        enclosure: "generelle vilkår, alminnelige vilkår, salgsvilkår, salgsbetingelser",
        annex: "vedlegg",
        legal: "ansvar, garanti, verneting, salgspant, forsinkelsesrente, reklamasjon",
        total: "å betale, totalt, sum"
    )

    private static let finnish = MailWords(
        page: "sivu",
        outOf: "",
        salutation: "hyvä, hyvät, arvoisa, hei",
        closing: "ystävällisin terveisin, parhain terveisin, terveisin, kunnioittavasti",
        kind: "lasku, hyvityslasku, kuitti, maksumuistutus, tarjous, lähete, tilausvahvistus, tiliote",
        continued: "jatkuu, siirto, käännä",
        enclosure: "yleiset ehdot, yleiset sopimusehdot, toimitusehdot, myyntiehdot",
        annex: "liite",
        legal: "vastuu, takuu, omistusoikeus, viivästyskorko, ylivoimainen este, riidat",
        total: "yhteensä, maksettava, loppusumma"
    )

    private static let czech = MailWords(
        page: "strana, stránka",
        outOf: "z, ze",
        salutation: "vážený, vážená, vážení, dobrý den",
        closing: "s pozdravem, s úctou, s přátelským pozdravem",
        kind: "faktura, daňový doklad, dobropis, účtenka, upomínka, nabídka, dodací list, výpis z účtu",
        continued: "pokračování, převod z předchozí strany",
        enclosure: "obchodní podmínky, všeobecné obchodní podmínky",
        annex: "příloha",
        legal: "odpovědnost, záruka, vyšší moc, úrok z prodlení, reklamace, výhrada vlastnictví",
        total: "celkem, k úhradě"
    )
}
