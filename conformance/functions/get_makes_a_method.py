# A function's __get__ binds any object, and None gives the function.
# level: language
# needs: functions, descriptors, builtin int
# exercises: func_descr_get
# since: 3.9
def f(self):
    return self
print(f.__get__(5)(), f.__get__(None, int) is f)
