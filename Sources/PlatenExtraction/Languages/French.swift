import PlatenModel

extension Lexicon {
    static let french = Lexicon(
        receiptHints: ["total", "tva", "ttc", "especes", "rendu", "facture", "ticket", "montant", "caisse"],
        formHints: ["nom", "prenom", "date", "signature", "adresse", "formulaire", "demande"],
        identityHints: ["passeport", "nationalite", "naissance", "identite", "sexe"],
        months: [
            "janvier janv", "fevrier fevr fev", "mars", "avril avr", "mai", "juin", "juillet juil", "aout",
            "septembre", "octobre", "novembre", "decembre",
        ],
        dateOrder: .dayFirst,
        common: "le, les, des, et, vous, votre, pour, merci, tva, facture, ttc",
        dateFillers: ["er"],
        ownDate: "date de facture, date de facturation, émise, fait à, le",
        otherDate: """
            échéance, date d échéance, né le, née le, naissance, avant le, jusqu au, valable, livraison, limite,
            depuis
            """,
        finalTotal: "total ttc, net à payer, à payer, montant ttc, montant dû, total général",
        total: "total, montant, somme",
        subtotal: "sous total, ht, hors taxes",
        otherTotal: "articles, remise, réduction, pourboire",
        tax: "tva, taxe, tps, tvq",
        including: "ttc, comprise, incluse",
        rounding: "arrondi",
        cash: "espèces, reçu, payé, règlement",
        card: "carte, cb",
        change: "rendu, monnaie",
        taxSummary: "ht ttc, ht tva, tva ht",
        invoiceNumber: "facture n, facture no, numéro de facture, n de facture, n facture, ticket n, facture",
        heading: "facture, ticket, reçu, bienvenue, merci, siret",
        customer: "client, facturé à, destinataire",
        legalForm: "sarl, sas, sa, eurl, sasu, cie",
        trade: "boulangerie, pharmacie, librairie, épicerie, brasserie, cabinet, atelier, société",
        street: "rue, avenue, boulevard, bd, place, chemin, quai, impasse, cedex",
        jobTitle: """
            directeur, directrice, gérant, gérante, responsable, chef, ingénieur, conseiller, conseillère, avocat,
            avocate
            """,
        phone: "téléphone, portable",
        fax: "télécopie",
        subject: "objet"
    )
}
