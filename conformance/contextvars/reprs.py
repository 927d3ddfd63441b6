# The reprs show the name, the default and whether a token is used.
# level: detail
# needs: keyword-arguments, exceptions, import contextvars, builtin TypeError, builtin hash, builtin repr
# exercises: contextvar_tp_repr
# since: 3.10
import contextvars

v = contextvars.ContextVar("v", default=[1])
t = v.set(0)
print(repr(v).split(" at ")[0], t.old_value, repr(t).split("=")[0])
v.reset(t)
print(repr(t).split("=")[0])
try:
    hash(t)
except TypeError as e:
    print(e)
