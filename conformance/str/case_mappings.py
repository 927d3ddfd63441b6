# A change of case can change the length, and title case is not upper case.
# level: language
# needs: call-unpacking, builtin ascii, builtin map
# exercises: case_operation
# since: 3.9
for text in "ßa", "ǆa ǅA", "İı", "ﬃ x", "they're 1st", "ᾳ":
    print(*map(ascii, (text.upper(), text.lower(), text.title(), text.capitalize(), text.swapcase(), text.casefold())))
