# The name is text, and the default is a keyword.
# level: language
# needs: exceptions, import contextvars, builtin TypeError
# exercises: contextvar_tp_new
# since: 3.9
import contextvars

try:
    contextvars.ContextVar(1)
except TypeError:
    print("TypeError")
try:
    contextvars.ContextVar("v", 1)
except TypeError:
    print("TypeError")
try:
    contextvars.Context(1)
except TypeError:
    print("TypeError")
