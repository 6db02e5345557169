/// The words of one language that hint at a type of document, in lower case and without accents.
struct Vocabulary {
    let receipt: Set<String>
    let form: Set<String>
    let identity: Set<String>

    /// Of all languages together.
    static let any = Vocabulary(receipt: all(\.receipt), form: all(\.form), identity: all(\.identity))

    private static func all(_ list: (Vocabulary) -> Set<String>) -> Set<String> {
        Set([english, german, french, spanish].flatMap(list))
    }

    private static let english = Vocabulary(
        receipt: [
            "total", "subtotal", "cash", "change", "tax", "vat", "gst", "receipt", "invoice", "qty", "cashier",
            "amount",
            "rounding", "discount", "paid", "price", "visa", "mastercard",
        ],
        form: ["name", "date", "signature", "address", "form", "fax", "approved", "comments", "applicant", "subject"],
        identity: ["passport", "surname", "nationality", "birth", "expiry", "sex", "identity", "licence", "license"])

    private static let german = Vocabulary(
        receipt: [
            "summe", "gesamt", "mwst", "ust", "bar", "ruckgeld", "netto", "brutto", "rechnung", "quittung", "eur",
            "betrag",
            "kasse", "gegeben", "kartenzahlung", "kundenbeleg", "einkauf", "steuer",
        ],
        form: ["name", "vorname", "datum", "unterschrift", "anschrift", "antrag", "formular"],
        identity: ["reisepass", "personalausweis", "staatsangehorigkeit", "geburtsort", "gultig", "geburtstag"])

    private static let french = Vocabulary(
        receipt: ["total", "tva", "ttc", "especes", "rendu", "facture", "ticket", "montant", "caisse"],
        form: ["nom", "prenom", "date", "signature", "adresse", "formulaire", "demande"],
        identity: ["passeport", "nationalite", "naissance", "identite", "sexe"])

    private static let spanish = Vocabulary(
        receipt: ["total", "iva", "efectivo", "cambio", "factura", "importe", "recibo", "caja"],
        form: ["nombre", "fecha", "firma", "direccion", "formulario", "solicitud"],
        identity: ["pasaporte", "nacionalidad", "nacimiento", "identidad", "apellidos", "sexo"])
}
