# A change of case can change the length, and title case is not upper case.
for text in "ßa", "ǆa ǅA", "İı", "ﬃ x", "they're 1st", "ᾳ":
    print(*map(ascii, (text.upper(), text.lower(), text.title(), text.capitalize(), text.swapcase(), text.casefold())))
