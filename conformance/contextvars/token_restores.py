# A token restores the value before it, once, and only in its own context.
# level: language
# needs: exceptions, import contextvars, builtin RuntimeError, builtin ValueError
# exercises: _contextvars_ContextVar_reset_impl
# since: 3.9
import contextvars
variable = contextvars.ContextVar("variable")
token = variable.set(1)
try:
    contextvars.copy_context().run(variable.reset, token)
except ValueError:
    print("ValueError")
variable.reset(token)
print(variable.get("unset"))
try:
    variable.reset(token)
except RuntimeError:
    print("RuntimeError")
