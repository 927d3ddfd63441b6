# A product follows from j * j = -1.
# level: language
# needs:
# exercises: _Py_c_prod
# since:
print((1 + 2j) * (3 - 4j), 1j * 1j)
