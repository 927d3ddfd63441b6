# None of the types can be subclassed, and a token cannot be made directly.
# level: detail
# needs: exceptions, import contextvars, builtin RuntimeError, builtin TypeError, builtin type
# exercises: token_tp_new
# since: 3.9
import contextvars

for base in contextvars.Context, contextvars.ContextVar, contextvars.Token:
    try:
        type("Sub", (base,), {})
    except TypeError:
        print("TypeError")
try:
    contextvars.Token()
except RuntimeError:
    print("RuntimeError")
