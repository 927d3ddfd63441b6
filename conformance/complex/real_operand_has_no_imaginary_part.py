# A real operand is not first made complex.
# level: language
# needs: floats, builtin complex, builtin float
# exercises: _Py_cr_prod
# since: 3.14
INF = float("inf")
print(
    complex(INF, 1) * 2,
    2 * complex(1, INF),
    complex(1, -0.0) + 1,
    1 - complex(1, 0.0),
    complex(INF, 1) / 2,
)
