# A code object counts each kind of parameter.
# level: language
# needs: functions, variadic-parameters, keyword-only, positional-only, code-objects
# exercises: code_memberlist
# since: 3.9
def f(a, b, /, c, *d, e, **g):
    pass
c = f.__code__
print(c.co_argcount, c.co_posonlyargcount, c.co_kwonlyargcount)
