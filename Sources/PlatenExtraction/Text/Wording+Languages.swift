extension Wording {
    static let english = Wording(
        months: [
            "january jan", "february feb", "march mar", "april apr", "may", "june jun", "july jul", "august aug",
            "september sep sept", "october oct", "november nov", "december dec",
        ],
        common: "the, and, of, to, you, your, for, with, thank",
        ownDate:
            "date, dated, issued, invoice date, issue date, date of issue, bill date, receipt date, statement date",
        otherDate: """
            due, due date, date due, born, birth, birthday, dob, date of birth, birth date, until, till, before, pay by, reply by, since,
            expiry, expires, expiry date, expiration, exp, valid, deadline, delivery, delivery date, ship date, shipped,
            period, through, renewal, effective, effective date, start date, end date, order date, revised, rev, return, returns
            """,
        finalTotal: """
            grand total, total due, amount due, balance due, payable, to pay, net total, nett total, nett, total rounded,
            rounded total, amt rounded, after rounding, after adj, final total, invoice total, amount to be paid, net amt
            """,
        total: "total, totals, amount, ttl, tot, tota, otal, totai, due, balance, amt",
        subtotal:
            "subtotal, sub total, subttl, gross, excl, excluding, excluded, exclusive, before tax, before gst, net amount",
        otherTotal:
            "qty, quantity, item, items, discount, disc, saving, savings, saved, points, supplies, tip, deposit, previous",
        tax: "tax, taxes, vat, gst, hst, pst, sst",
        including: "incl, inc, including, included, includes, inclusive, with, after",
        rounding: "rounding, round, rnd, adj, adjustment",
        cash: "cash, tendered, tender, received, accepted, paid, payment, pay",
        card: "visa, mastercard, master, amex, card, credit, debit",
        change: "change, changes, chg",
        taxSummary: "gst summary, tax summary, vat summary, tax analysis, gst analysis, vat analysis, tax code",
        invoiceNumber: """
            invoice no, invoice number, invoice num, invoice id, inv no, receipt no, receipt number, bill no, doc no,
            document no, invoice, inv, receipt
            """,
        heading: """
            invoice, receipt, welcome, thank, thanks, copy, original, duplicate, bill, cash sale, cash sales, page, date, tel,
            phone, fax, email, www, gst, vat, reg, cashier, table, order, posted, paid
            """,
        customer: "bill to, billed to, sold to, ship to, invoice to, customer, attn",
        legalForm:
            "ltd, limited, llc, llp, inc, corp, corporation, plc, co, company, pty, pte, pvt, sdn, bhd, berhad, s b, plt",
        trade: """
            enterprise, enterprises, trading, restaurant, restoran, cafe, market, mart, supermarket, store, stores, shop,
            hardware, bakery, pharmacy, stationery, books, bookstore, hotel, services, studio, group, partners, associates,
            university, institute, bank, solutions, systems, consulting, industries, agency, kitchen, centre, center
            """,
        street:
            "street, st, road, rd, avenue, ave, drive, lane, boulevard, blvd, way, square, suite, floor, box, jalan, jln, lot",
        jobTitle: """
            director, manager, president, officer, engineer, consultant, founder, partner, owner, ceo, cto, cfo, coo, vp, head,
            lead, analyst, designer, developer, architect, specialist, assistant, executive, representative, professor,
            attorney, lawyer, advisor, adviser, coordinator, agent, accountant, editor, scientist, researcher, surveyor,
            chairman, secretary, administrator, supervisor, technician, photographer, broker, principal, sales
            """,
        phone: "tel, telephone, phone, ph, t, p, office, direct, mobile, mob, cell, m",
        fax: "fax, f, facsimile", subject: "subject, re")

    static let german = Wording(
        months: [
            "januar janner jan", "februar feb", "marz maerz mrz", "april", "mai", "juni", "juli", "august", "september",
            "oktober okt", "november", "dezember dez",
        ],
        common: "der, die, das, und, für, sie, ihr, ihre, ihren, mit, vielen, dank, summe, mwst, rechnung",
        ownDate: "datum, rechnungsdatum, belegdatum, ausgestellt, den",
        otherDate: """
            fällig, fälligkeit, zahlbar, bis, geboren, geb, geburtsdatum, gültig, lieferdatum, leistungsdatum, zeitraum, seit,
            frist, schreiben vom, bestelldatum, zahlungsziel
            """,
        finalTotal:
            "zu zahlen, gesamtbetrag, rechnungsbetrag, endbetrag, gesamtsumme, zahlbetrag, endsumme, bruttobetrag",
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
        invoiceNumber:
            "rechnungsnummer, rechnungsnr, rechnung nr, rechnungs nr, beleg nr, belegnummer, bon nr, rechnung",
        heading: "rechnung, quittung, kassenbon, beleg, kundenbeleg, willkommen, danke, datum, telefon, seite, uid",
        customer: "kunde, rechnungsadresse, lieferadresse, herrn, frau",
        legalForm: "gmbh, ag, kg, ohg, gbr, ug, e k, e v, mbh",
        trade: "markt, apotheke, bäckerei, metzgerei, gasthaus, buchhandlung, tankstelle, kanzlei, praxis, büro",
        street: "straße, str, weg, platz, allee, gasse, ring, damm, postfach",
        jobTitle: """
            geschäftsführer, geschäftsführerin, leiter, leiterin, inhaber, inhaberin, berater, beraterin, ingenieur,
            ingenieurin, rechtsanwalt, rechtsanwältin, vorstand, vertrieb, projektleiter, projektleiterin, architektin
            """,
        phone: "telefon, mobil, handy, fon", fax: "telefax", subject: "betreff, betr")

    static let french = Wording(
        months: [
            "janvier janv", "fevrier fevr fev", "mars", "avril avr", "mai", "juin", "juillet juil", "aout", "septembre",
            "octobre", "novembre", "decembre",
        ],
        common: "le, les, des, et, vous, votre, pour, merci, tva, facture, ttc",
        ownDate: "date de facture, date de facturation, émise, fait à, le",
        otherDate:
            "échéance, date d échéance, né le, née le, naissance, avant le, jusqu au, valable, livraison, limite, depuis",
        finalTotal: "total ttc, net à payer, à payer, montant ttc, montant dû, total général",
        total: "total, montant, somme",
        subtotal: "sous total, ht, hors taxes",
        otherTotal: "articles, remise, réduction, pourboire",
        tax: "tva, taxe, tps, tvq", including: "ttc, comprise, incluse", rounding: "arrondi",
        cash: "espèces, reçu, payé, règlement", card: "carte, cb", change: "rendu, monnaie",
        taxSummary: "ht ttc, ht tva, tva ht",
        invoiceNumber: "facture n, facture no, numéro de facture, n de facture, n facture, ticket n, facture",
        heading: "facture, ticket, reçu, bienvenue, merci, siret", customer: "client, facturé à, destinataire",
        legalForm: "sarl, sas, sa, eurl, sasu, cie",
        trade: "boulangerie, pharmacie, librairie, épicerie, brasserie, cabinet, atelier, société",
        street: "rue, avenue, boulevard, bd, place, chemin, quai, impasse, cedex",
        jobTitle:
            "directeur, directrice, gérant, gérante, responsable, chef, ingénieur, conseiller, conseillère, avocat, avocate",
        phone: "téléphone, portable", fax: "télécopie", subject: "objet")

    static let spanish = Wording(
        months: [
            "enero ene", "febrero", "marzo", "abril abr", "mayo", "junio", "julio", "agosto ago",
            "septiembre setiembre",
            "octubre", "noviembre", "diciembre dic",
        ],
        common: "el, los, las, del, por, para, su, gracias, iva, factura, fecha",
        ownDate: "fecha, fecha de factura, fecha de emisión, emitida",
        otherDate:
            "vencimiento, fecha de vencimiento, vence, nacimiento, nacido, nacida, hasta, antes del, válido, entrega, desde",
        finalTotal: "total a pagar, a pagar, importe total, total factura",
        total: "total, importe, suma",
        subtotal: "base imponible, base, sin iva",
        otherTotal: "artículos, descuento, ahorro, propina",
        tax: "iva, impuesto, impuestos, igic", including: "incluido, incluidos, con", rounding: "redondeo",
        cash: "efectivo, entregado, pagado", card: "tarjeta", change: "cambio, devolución, vuelto",
        taxSummary: "base cuota, base iva",
        invoiceNumber: "factura n, factura no, número de factura, n de factura, no factura, no de factura, factura",
        heading: "factura, recibo, bienvenido, gracias, cif, nif", customer: "cliente, facturar a",
        legalForm: "s l, s a, sl, slu",
        trade: "farmacia, panadería, supermercado, restaurante, librería, tienda, ferretería, estudio",
        street: "calle, avenida, avda, plaza, paseo, carretera",
        jobTitle: "directora, gerente, jefe, jefa, ingeniero, ingeniera, abogado, abogada, asesor, asesora, presidente",
        phone: "teléfono, móvil, tfno, tlf", fax: "", subject: "asunto")
}
