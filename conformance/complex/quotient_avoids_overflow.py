# Large parts do not overflow in a quotient.
# level: language
# needs: floats, complex
# exercises: _Py_c_quot
# since: 3.9
print((1e200 + 1e200j) / (1e200 + 1e200j))
