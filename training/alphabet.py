"""What the model can read. Class 0 is CTC's blank, and class n is the n-th character."""

EMPTY_BOX, TICKED_BOX = "☐", "☒"

ALPHABET = (
    "".join(chr(code) for code in range(32, 127))
    + "àáâãäçèéêëìíîïñòóôõöùúûüßœæ"
    + "ÀÁÂÃÄÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜŒÆ"
    + "€£¥¢§°©®«»„“”‘’—•±½¼¾¿¡ºª"
    + EMPTY_BOX
    + TICKED_BOX
)

CLASSES = {character: index + 1 for index, character in enumerate(ALPHABET)}

# Drawn as one shape, and read as these characters.
READINGS = {"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "–": "-", "×": "x"}


def label(drawn: str) -> str:
    """What is to be read where `drawn` is printed. Blanks to fill in and leaders are spaces."""
    text = "".join(READINGS.get(character, character) for character in drawn)
    words = (word for word in text.replace("__", " ").split() if len(word) < 5 or word.strip(".-="))
    return " ".join(word.strip("_") for word in words if word.strip("_"))
