# A value beats the argument of get, which beats the variable's default.
# level: language
# needs: keyword-arguments, import contextvars
# exercises: _contextvars_ContextVar_get_impl
# since: 3.9
import contextvars

v = contextvars.ContextVar("v", default="variable")
print(v.get(), v.get("argument"))
v.set("value")
print(v.get("argument"))
