# Equal constants of different types keep their types.
# level: language
# needs:
# exercises: _PyCode_ConstantKey
# since:
def f():
    return (1, 2), (1.0, 2), (True, 2), 0, False, 0.0
print(f())
