# A table may give NUL, a surrogate or the last code point.
# level: language
# needs:
# exercises: charmaptranslate_output
# since:
print(ascii("abc".translate({97: 0, 98: 0xD800, 99: 0x10FFFF})))
