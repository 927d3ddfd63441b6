# Misuses of contexts and tokens have their own messages.
# level: detail
# needs: exceptions, import contextvars, builtin RuntimeError, builtin TypeError
# exercises: PyContextVar_Reset
# since: 3.9
import contextvars

v = contextvars.ContextVar("v")
c = contextvars.Context()
try:
    contextvars.Context(1)
except TypeError as e:
    print(e)
try:
    contextvars.ContextVar(1)
except TypeError as e:
    print(e)
try:
    c[1]
except TypeError as e:
    print(e)
try:
    c.run()
except TypeError as e:
    print(e)
try:
    v.reset(1)
except TypeError as e:
    print(e)
try:
    contextvars.Token()
except RuntimeError as e:
    print(e)
