# An infinite factor gives an infinite product although a part is NaN.
# level: language
# needs: floats, complex, builtin complex, builtin float
# exercises: _Py_c_prod
# since: 3.14
NAN = float("nan")
INF = float("inf")
print(
    complex(INF, NAN) * (1 + 1j),
    (1 - 1j) * complex(NAN, INF),
    complex(1e300, NAN) * complex(1e300, 1e300),
)
