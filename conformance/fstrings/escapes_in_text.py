# Escapes work in the text, and \N{...} is not a field.
# level: language
# needs:
# exercises: _PyPegen_decode_fstring_part
# since:
x = 1
print(f"\x41{x}\N{DIGIT TWO}\\{x}\x7bx\x7d")
