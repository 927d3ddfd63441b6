# A quotient is right whichever part of the divisor is larger.
# level: language
# needs: complex
# exercises: _Py_c_quot
# since: 3.9
print((5 + 10j) / (2 + 1j), (5 + 10j) / (1 + 2j), 5 / (2 + 1j), 5 / (1 + 2j), (2 + 4j) / 2)
