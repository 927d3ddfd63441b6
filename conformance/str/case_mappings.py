# A change of case can change the length, and title case is not upper case.
# level: language
# needs:
# exercises: case_operation
# since:
for text in "ßa", "ǆa ǅA", "İı", "ﬃ x", "they're 1st", "ᾳ":
    print(*map(ascii, (text.upper(), text.lower(), text.title(), text.capitalize(), text.swapcase(), text.casefold())))
