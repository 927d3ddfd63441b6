# A context maps the variables that were set, and ignores defaults.
# level: language
# needs: keyword-arguments, exceptions, import contextvars, builtin KeyError, builtin len, builtin list
# exercises: context_tp_subscript
# since: 3.9
import contextvars

v = contextvars.ContextVar("v")
w = contextvars.ContextVar("w", default=0)
c = contextvars.Context()
c.run(v.set, 1)
print(
    len(c),
    v in c,
    w in c,
    c.get(w),
    c.get(w, 9),
    list(c) == list(c.keys()) == [v],
    list(c.values()),
    list(c.items()) == [(v, 1)],
)
try:
    c[w]
except KeyError:
    print("KeyError")
