# Each misuse of a context, variable or token has its message.
# level: detail
# needs: call-unpacking, starred-assignment, exceptions, import _contextvars, builtin RuntimeError, builtin TypeError, builtin ValueError, builtin int, builtin str, builtin type
# exercises: PyContextVar_Reset
# since: 3.9
from _contextvars import Context, ContextVar, Token
v, context = ContextVar("v"), Context()
try:
    ContextVar(1)
except TypeError as e:
    print(e)
try:
    Context(1)
except TypeError as e:
    print(e)
try:
    Token()
except RuntimeError as e:
    print(e)
try:
    context[1]
except TypeError as e:
    print(e)
try:
    context.run()
except TypeError as e:
    print(e)
try:
    v.reset(1)
except TypeError as e:
    print(e)
for f, *args in (context.run, context.run, int), (v.reset, context.run(v.set, 1)), (v.reset, ContextVar("w").set(1)):
    try:
        f(*args)
    except (RuntimeError, ValueError) as e:
        print(type(e).__name__, str(e).rsplit("> ", 1)[1])
