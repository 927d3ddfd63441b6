# Large parts do not overflow in a quotient.
# level: language
# needs:
# exercises: _Py_c_quot
# since:
print((1e200 + 1e200j) / (1e200 + 1e200j))
