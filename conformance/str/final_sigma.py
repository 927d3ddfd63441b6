# A capital sigma is lowered by its position in a word, ignorable characters aside.
# level: language
# needs: call-unpacking, builtin ascii, builtin map
# exercises: handle_capital_sigma
# since: 3.9
for text in "Σ", "ΑΣ", "ΑΣΑ", "Α'Σ'", "ΑΣ'Α", "1Σ", "ΑΣ Α":
    print(*map(ascii, (text.lower(), text.title(), text.swapcase(), text.casefold())))
