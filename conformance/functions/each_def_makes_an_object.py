# Running a def twice gives two unequal functions with one code object.
# level: language
# needs: functions, code-objects
# exercises: MAKE_FUNCTION
# since: 3.9
def make():
    def f():
        pass
    return f
a, b = make(), make()
print(a is b, a == b, a.__code__ is b.__code__)
