# 0.0 and -0.0 stay different constants, also in tuples and complex numbers.
# level: language
# needs: functions, floats, complex
# exercises: _PyCode_ConstantKey
# since: 3.9
def f():
    return 0.0, -0.0, (0.0,), (-0.0,), 0j, -0j
print(f())
