# Setting __annotate__ discards the cached annotations.
# level: language
# needs:
# exercises: function___annotate___set_impl
# since:
def f(a: 1):
    pass
f.__annotations__
f.__annotate__ = lambda format: {"format": format}
print(f.__annotations__)
try:
    f.__annotate__ = 1
except TypeError:
    print("TypeError")
