# Bits 4 and 8 of co_flags stand for *args and **kwargs, and 32 for a generator.
# level: language
# needs: functions, variadic-parameters, generators, code-objects
# exercises: compute_code_flags
# since: 3.9
def a(*x):
    pass
def b(**x):
    pass
def c():
    yield
for f in a, b, c:
    print(f.__code__.co_flags & 44)
