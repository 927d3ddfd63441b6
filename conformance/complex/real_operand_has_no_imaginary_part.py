# A real operand is not first made complex.
# level: language
# needs:
# exercises: _Py_cr_prod
# since:
INF = float("inf")
print(
    complex(INF, 1) * 2,
    2 * complex(1, INF),
    complex(1, -0.0) + 1,
    1 - complex(1, 0.0),
    complex(INF, 1) / 2,
)
