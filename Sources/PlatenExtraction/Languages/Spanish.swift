import PlatenModel

extension Lexicon {
    static let spanish = Lexicon(
        receiptHints: ["total", "iva", "efectivo", "cambio", "factura", "importe", "recibo", "caja"],
        formHints: ["nombre", "fecha", "firma", "direccion", "formulario", "solicitud"],
        identityHints: ["pasaporte", "nacionalidad", "nacimiento", "identidad", "apellidos", "sexo"],
        months: [
            "enero ene", "febrero", "marzo", "abril abr", "mayo", "junio", "julio", "agosto ago",
            "septiembre setiembre", "octubre", "noviembre", "diciembre dic",
        ],
        dateOrder: .dayFirst,
        common: "el, los, las, del, por, para, su, gracias, iva, factura, fecha",
        dateFillers: ["o", "de", "del"],
        ownDate: "fecha, fecha de factura, fecha de emisión, emitida",
        otherDate: """
            vencimiento, fecha de vencimiento, vence, nacimiento, nacido, nacida, hasta, antes del, válido, entrega,
            desde
            """,
        finalTotal: "total a pagar, a pagar, importe total, total factura",
        total: "total, importe, suma",
        subtotal: "base imponible, base, sin iva",
        otherTotal: "artículos, descuento, ahorro, propina",
        tax: "iva, impuesto, impuestos, igic",
        including: "incluido, incluidos, con",
        rounding: "redondeo",
        cash: "efectivo, entregado, pagado",
        card: "tarjeta",
        change: "cambio, devolución, vuelto",
        taxSummary: "base cuota, base iva",
        invoiceNumber: "factura n, factura no, número de factura, n de factura, no factura, no de factura, factura",
        heading: "factura, recibo, bienvenido, gracias, cif, nif",
        customer: "cliente, facturar a",
        legalForm: "s l, s a, sl, slu",
        trade: "farmacia, panadería, supermercado, restaurante, librería, tienda, ferretería, estudio",
        street: "calle, avenida, avda, plaza, paseo, carretera",
        jobTitle: """
            directora, gerente, jefe, jefa, ingeniero, ingeniera, abogado, abogada, asesor, asesora, presidente
            """,
        phone: "teléfono, móvil, tfno, tlf",
        fax: "",
        subject: "asunto"
    )
}
