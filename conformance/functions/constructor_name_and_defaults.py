# The function type takes a name and defaults.
# level: language
# needs: functions, code-objects, builtin type
# exercises: func_new_impl
# since: 3.9
def f(a, b):
    return a + b
g = type(f)(f.__code__, {}, "g", (1, 2))
print(g(), g.__name__)
