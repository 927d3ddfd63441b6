# abs is the distance from zero, without early overflow.
# level: language
# needs: exceptions, floats, complex, builtin OverflowError, builtin abs, builtin complex
# exercises: _Py_c_abs
# since: 3.9
print(abs(3 - 4j), abs(complex(3 * 2.0**600, 4 * 2.0**600)) == 5 * 2.0**600)
try:
    abs(1.5e308 + 1.5e308j)
except OverflowError:
    print("OverflowError")
