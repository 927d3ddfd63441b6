# Misuses of contexts and tokens have their own messages.
# level: detail
# needs:
# exercises: PyContextVar_Reset
# since:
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
