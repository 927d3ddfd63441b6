# Escapes work in the text, and \N{...} is not a field.
# level: language
# needs: f-strings
# exercises: _PyPegen_decode_fstring_part
# since: 3.9
x = 1
print(f"\x41{x}\N{DIGIT TWO}\\{x}\x7bx\x7d")
