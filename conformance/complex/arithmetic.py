# Division and powers, and the operators that are missing.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: _Py_c_quot, _Py_c_pow
# since: 3.14
for source in r"""
(1 + 2j) / (3 - 4j)
1j ** 2
2 ** 1j
0j ** 0
0j ** -1
1j / 0
(1e200 + 1j) ** 3
abs(1.5e308 + 1.5e308j)
1j // 1
1j < 2j
2.0**53 + 0j == 2**53 + 1
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
