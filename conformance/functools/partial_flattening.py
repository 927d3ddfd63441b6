# A partial of a partial is flattened unless the inner one has a __dict__.
# level: detail
# needs: lambda, keyword-arguments, variadic-parameters, classes, import _functools, builtin abs, builtin len, builtin max
# exercises: partial_new
# since: 3.14
from _functools import partial
inner = partial(max, 1, key=abs)
print(partial(inner, 2))
inner.__dict__
print(partial(inner, 2))
class C:
    method = partial(lambda *args: len(args), 0)
print(C.method(), C().method())
