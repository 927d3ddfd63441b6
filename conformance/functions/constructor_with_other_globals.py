# The function type makes a function from code and a globals dict.
# level: language
# needs: functions, code-objects, builtin type
# exercises: func_new_impl
# since: 3.9
def f():
    return x
g = type(f)(f.__code__, {"x": 7})
print(g(), g.__name__)
