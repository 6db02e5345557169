/// Invented running text.
package enum Prose {
    package static let letter = [
        "Dear Ms Wrenfield,",
        """
        Thank you for sending the boxes from the old harbour office. They arrived on Tuesday in good order, and we \
        have now had time to look through most of them. There are forty ledgers, a bundle of tide tables, and rather \
        more letters than either of us expected.
        """,
        """
        The paper is sound apart from one box that must have stood near a window. Its pages have turned brown along \
        one edge, but the ink has held and every line can still be read. We propose to scan that box first, and to \
        keep the originals flat in folders afterwards.
        """,
        """
        You asked whether the public will be able to search the collection. They will: each page gets a layer of \
        text, so that anyone can find a ship or a family by name without handling the books themselves. We expect \
        the work to take about six weeks.
        """,
        "With kind regards,",
    ]

    package static let report = [
        """
        The orchard was planted on a slope that faces south and drains quickly after rain. For many years this was \
        counted an advantage, because the blossom came early and the roots never stood in water.
        """,
        """
        Three dry summers have changed that view. The trees at the top of the field now drop their fruit in July, \
        while those beside the lower hedge carry a full crop until the autumn.
        """,
        """
        Last spring we spread wood chips around half of the rows and left the others bare. The covered soil stayed \
        damp for nearly two weeks longer, and the apples from those rows were clearly heavier.
        """,
        """
        A second trial compared morning and evening watering. We found no difference worth the trouble, and the \
        volunteers may go on choosing whichever hour suits them best.
        """,
        """
        The committee therefore recommends that every row be covered before next summer. The chips can come from our \
        own pruning, so the only cost is the hire of a machine for one weekend.
        """,
        """
        We also suggest a small pond in the corner by the gate. It would catch the winter rain from the barn roof, \
        and it would bring back the frogs that older members still remember.
        """,
    ]

    package static let german = [
        "Sehr geehrte Frau Möwenbach,",
        """
        vielen Dank für Ihre Nachricht vom vergangenen Montag. Die Bücher aus dem alten Rathaus sind vollständig \
        angekommen und stehen nun in unserem Lesesaal. Einige Bände müssen gereinigt werden, bevor wir sie öffnen \
        können, doch die Schäden sind kleiner als befürchtet.
        """,
        """
        Wir würden uns freuen, wenn Sie die Sammlung im Frühjahr besuchen. Bis dahin lässt sich jede Seite am \
        Bildschirm durchsuchen, und die größten Karten hängen schon im Treppenhaus.
        """,
        "Mit freundlichen Grüßen",
    ]
}
