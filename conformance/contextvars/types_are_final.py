# None of the types can be subclassed, and a token cannot be made directly.
# level: detail
# needs:
# exercises: token_tp_new
# since:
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
