# A function's __get__ binds any object, and None gives the function.
# level: language
# needs:
# exercises: func_descr_get
# since:
def f(self):
    return self
print(f.__get__(5)(), f.__get__(None, int) is f)
