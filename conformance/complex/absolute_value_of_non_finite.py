# An infinite part outweighs NaN in abs.
# level: language
# needs:
# exercises: _Py_c_abs
# since:
NAN = float("nan")
INF = float("inf")
print(abs(complex(NAN, -INF)), abs(complex(INF, NAN)), abs(complex(NAN, 1)))
