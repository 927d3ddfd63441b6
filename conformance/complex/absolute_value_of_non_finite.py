# An infinite part outweighs NaN in abs.
# level: language
# needs: builtin abs, builtin complex, builtin float
# exercises: _Py_c_abs
# since: 3.9
NAN = float("nan")
INF = float("inf")
print(abs(complex(NAN, -INF)), abs(complex(INF, NAN)), abs(complex(NAN, 1)))
