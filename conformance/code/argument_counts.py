# A code object counts each kind of parameter.
# level: language
# needs:
# exercises: code_memberlist
# since:
def f(a, b, /, c, *d, e, **g):
    pass
c = f.__code__
print(c.co_argcount, c.co_posonlyargcount, c.co_kwonlyargcount)
