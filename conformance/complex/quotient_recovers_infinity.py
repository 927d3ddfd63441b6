# Infinite over finite is infinite, and the reverse is zero.
# level: language
# needs: complex, builtin complex, builtin float
# exercises: _Py_c_quot
# since: 3.14
NAN = float("nan")
INF = float("inf")
print(
    complex(INF, NAN) / (1 + 1j),
    (1 + 1j) / complex(INF, -INF),
    1 / complex(-INF, INF),
    1j / complex(NAN, 1),
)
