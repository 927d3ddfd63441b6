# Failed complex arithmetic names its cause.
# level: detail
# needs: exceptions, floats, complex, builtin OverflowError, builtin ValueError, builtin ZeroDivisionError, builtin abs, builtin pow
# exercises: complex_pow
# since: 3.14
try:
    1j / 0
except ZeroDivisionError as e:
    print(e)
try:
    0j**-1
except ZeroDivisionError as e:
    print(e)
try:
    1e200j**3.5
except OverflowError as e:
    print(e)
try:
    pow(1j, 1, 1)
except ValueError as e:
    print(e)
try:
    abs(1.5e308 + 1.5e308j)
except OverflowError as e:
    print(e)
