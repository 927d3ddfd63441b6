# A context refuses other keys, and assignment.
# level: language
# needs: exceptions, import contextvars, builtin TypeError
# exercises: context_check_key_type
# since: 3.9
import contextvars

c = contextvars.Context()
try:
    c["v"]
except TypeError:
    print("TypeError")
try:
    "v" in c
except TypeError:
    print("TypeError")
try:
    c.get("v")
except TypeError:
    print("TypeError")
try:
    c[contextvars.ContextVar("v")] = 1
except TypeError:
    print("TypeError")
