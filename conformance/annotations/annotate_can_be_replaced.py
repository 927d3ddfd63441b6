# Setting __annotate__ discards the cached annotations.
# level: language
# needs: functions, lambda, exceptions, annotations, builtin TypeError
# exercises: function___annotate___set_impl
# since: 3.14
def f(a: 1):
    pass
f.__annotations__
f.__annotate__ = lambda format: {"format": format}
print(f.__annotations__)
try:
    f.__annotate__ = 1
except TypeError:
    print("TypeError")
