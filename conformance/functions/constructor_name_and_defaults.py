# The function type takes a name and defaults.
# level: language
# needs:
# exercises: func_new_impl
# since:
def f(a, b):
    return a + b
g = type(f)(f.__code__, {}, "g", (1, 2))
print(g(), g.__name__)
