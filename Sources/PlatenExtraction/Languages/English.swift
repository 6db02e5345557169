import PlatenModel

extension Lexicon {
    static let english = Lexicon(
        receiptHints: [
            "total", "subtotal", "cash", "change", "tax", "vat", "gst", "receipt", "invoice", "qty", "cashier",
            "amount", "rounding", "discount", "paid", "price", "visa", "mastercard",
        ],
        formHints: [
            "name", "date", "signature", "address", "form", "fax", "approved", "comments", "applicant", "subject",
        ],
        identityHints: [
            "passport", "surname", "nationality", "birth", "expiry", "sex", "identity", "licence", "license",
        ],
        months: [
            "january jan", "february feb", "march mar", "april apr", "may", "june jun", "july jul", "august aug",
            "september sep sept", "october oct", "november nov", "december dec",
        ],
        dateOrder: nil,
        common: "the, and, of, to, you, your, for, with, thank",
        dateFillers: ["st", "nd", "rd", "th", "of"],
        ownDate: """
            date, dated, issued, invoice date, issue date, date of issue, bill date, receipt date, statement date
            """,
        otherDate: """
            due, due date, date due, born, birth, birthday, dob, date of birth, birth date, until, till, before,
            pay by, reply by, since, expiry, expires, expiry date, expiration, exp, valid, deadline, delivery,
            delivery date, ship date, shipped, period, through, renewal, effective, effective date, start date,
            end date, order date, revised, rev, return, returns
            """,
        finalTotal: """
            grand total, total due, amount due, balance due, payable, to pay, net total, nett total, nett,
            total rounded, rounded total, amt rounded, after rounding, after adj, final total, invoice total,
            amount to be paid, net amt
            """,
        total: "total, totals, amount, ttl, tot, tota, otal, totai, due, balance, amt",
        subtotal: """
            subtotal, sub total, subttl, gross, excl, excluding, excluded, exclusive, before tax, before gst,
            net amount
            """,
        otherTotal: """
            qty, quantity, item, items, discount, disc, saving, savings, saved, points, supplies, tip, deposit,
            previous
            """,
        tax: "tax, taxes, vat, gst, hst, pst, sst",
        including: "incl, inc, including, included, includes, inclusive, with, after",
        statesTax: "includes",
        rounding: "rounding, round, rnd, adj, adjustment",
        roundedTotal: "total",
        cash: "cash, tendered, tender, received, accepted, paid, payment, pay",
        card: "visa, mastercard, master, amex, card, credit, debit",
        change: "change, changes, chg",
        taxSummary: "gst summary, tax summary, vat summary, tax analysis, gst analysis, vat analysis, tax code",
        invoiceNumber: """
            invoice no, invoice number, invoice num, invoice id, inv no, receipt no, receipt number, bill no, doc no,
            document no, invoice, inv, receipt
            """,
        otherInvoiceLabel: "invoice date, invoice total",
        heading: """
            invoice, receipt, welcome, thank, thanks, copy, original, duplicate, bill, cash sale, cash sales, page,
            date, tel, phone, fax, email, www, gst, vat, reg, cashier, table, order, posted, paid
            """,
        customer: "bill to, billed to, sold to, ship to, invoice to, customer, attn",
        registrationNumber: "no, reg, registration",
        legalForm: """
            ltd, limited, llc, llp, inc, corp, corporation, plc, co, company, pty, pte, pvt, sdn, bhd, berhad, s b,
            plt
            """,
        trade: """
            enterprise, enterprises, trading, restaurant, restoran, cafe, market, mart, supermarket, store, stores,
            shop, hardware, bakery, pharmacy, stationery, books, bookstore, hotel, services, studio, group, partners,
            associates, university, institute, bank, solutions, systems, consulting, industries, agency, kitchen,
            centre, center
            """,
        street: """
            street, st, road, rd, avenue, ave, drive, lane, boulevard, blvd, way, square, suite, floor, box, jalan,
            jln, lot
            """,
        honorific: "dr, prof, mr, mrs, ms, phd, md, mba, jr",
        jobTitle: """
            director, manager, president, officer, engineer, consultant, founder, partner, owner, ceo, cto, cfo, coo,
            vp, head, lead, analyst, designer, developer, architect, specialist, assistant, executive,
            representative, professor, attorney, lawyer, advisor, adviser, coordinator, agent, accountant, editor,
            scientist, researcher, surveyor, chairman, secretary, administrator, supervisor, technician,
            photographer, broker, principal, sales
            """,
        phone: "tel, telephone, phone, ph, t, p, office, direct, mobile, mob, cell, m",
        fax: "fax, f, facsimile",
        subject: "subject, re"
    )
}
