# An attribute of a number needs a space, a fraction or parentheses.
# level: language
# needs:
# exercises: atom
# since:
print(1 .real, 1..real, 1.5.real, (1).imag, 1j.imag, 0x1.real)
