# Placeholders are filled first, by a call or by an outer partial.
# level: detail
# needs: lambda, keyword-arguments, variadic-parameters, exceptions, import _functools, builtin TypeError, builtin type
# exercises: partial_new
# since: 3.14
from _functools import Placeholder as _, partial
show = lambda *args, **kwargs: (args, kwargs)
p = partial(show, _, 2, _, 4, k=1)
print(p(1, 3, 5, k=2, j=3), partial(p, 1).args, partial(p, _, 3, 5).args, partial(p, j=0).keywords)
for f in (lambda: p(1), lambda: partial(show, _), lambda: partial(show, k=_), lambda: partial(1), partial, lambda: type(_)(1)):
    try:
        f()
    except TypeError as e:
        print(e)
