# A table may give NUL, a surrogate or the last code point.
# level: language
# needs: builtin ascii
# exercises: charmaptranslate_output
# since: 3.9
print(ascii("abc".translate({97: 0, 98: 0xD800, 99: 0x10FFFF})))
