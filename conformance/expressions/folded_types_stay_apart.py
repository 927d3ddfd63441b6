# Equal constants of different types keep their types.
# level: language
# needs: functions, floats
# exercises: _PyCode_ConstantKey
# since: 3.9
def f():
    return (1, 2), (1.0, 2), (True, 2), 0, False, 0.0
print(f())
