# 0.0 and -0.0 stay different constants, also in tuples and complex numbers.
# level: language
# needs:
# exercises: _PyCode_ConstantKey
# since:
def f():
    return 0.0, -0.0, (0.0,), (-0.0,), 0j, -0j
print(f())
