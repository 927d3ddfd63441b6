# Text holds a real part, an imaginary part or both.
# level: language
# needs: builtin complex
# exercises: complex_from_string_inner
# since: 3.9
print(complex("1.5"), complex("2J"), complex("-1e1+.5j"), complex("1-2e-1j"))
