# The fill may be wider than the text.
# level: language
# needs:
# exercises: pad
# since: 3.9
print("a".ljust(3, "\u20ac"), "a".rjust(3, "\U0001f600"), ["a".ljust(2), "a".rjust(2)])
