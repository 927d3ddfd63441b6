# A product follows from j * j = -1.
# level: language
# needs: complex
# exercises: _Py_c_prod
# since: 3.9
print((1 + 2j) * (3 - 4j), 1j * 1j)
