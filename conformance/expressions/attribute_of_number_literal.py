# An attribute of a number needs a space, a fraction or parentheses.
# level: language
# needs: floats, complex
# exercises: atom
# since: 3.9
print(1 .real, 1..real, 1.5.real, (1).imag, 1j.imag, 0x1.real)
