# A token is checked for use, then for its variable, then for its context.
# level: detail
# needs: exceptions, import contextvars, builtin RuntimeError, builtin ValueError, builtin str
# exercises: PyContextVar_Reset
# since: 3.9
import contextvars

v = contextvars.ContextVar("v")
w = contextvars.ContextVar("w")
t = v.set(1)
c = contextvars.Context()
try:
    c.run(w.reset, t)
except ValueError as e:
    print(str(e).split("> ")[-1])
try:
    c.run(v.reset, t)
except ValueError as e:
    print(str(e).split("> ")[-1])
v.reset(t)
try:
    c.run(w.reset, t)
except RuntimeError as e:
    print(str(e).split("> ")[-1])
