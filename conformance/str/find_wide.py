# A search never matches across the boundary between two wide characters.
# level: language
# needs:
# exercises: any_find_slice
# since: 3.9
for unit, lookalike in ("\u0100", "\u0001"), ("\U00010000", "\u0100"):
    for count in 3, 200:
        text = unit * count
        print(text.find(lookalike), text.rfind(lookalike * 2), lookalike in text)
        text += lookalike * 2 + text
        print(text.find(lookalike * 2), text.rfind(lookalike), text.count(lookalike))
