# A capital sigma is lowered by its position in a word, ignorable characters aside.
for text in "Σ", "ΑΣ", "ΑΣΑ", "Α'Σ'", "ΑΣ'Α", "1Σ", "ΑΣ Α":
    print(*map(ascii, (text.lower(), text.title(), text.swapcase(), text.casefold())))
