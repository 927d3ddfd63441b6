# Sums and differences work on each part.
# level: language
# needs: floats, complex
# exercises: _Py_c_sum
# since: 3.9
print((1 + 2j) + (3 - 5j), (1 + 2j) - (3 - 5j), 3 - (1 + 2j), (1 + 2j) - 0.5)
