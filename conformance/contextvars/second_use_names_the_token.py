# The complaint about a spent token or an entered context shows the object.
# level: detail
# needs: lambda, exceptions, import contextvars, builtin RuntimeError, builtin int, builtin repr, builtin str
# exercises: PyContextVar_Reset, _PyContext_Enter
# since: 3.9
import contextvars
variable = contextvars.ContextVar("v")
token = variable.set(1)
variable.reset(token)
context = contextvars.Context()
for action, culprit in (lambda: variable.reset(token), token), (lambda: context.run(context.run, int), context):
    try:
        action()
    except RuntimeError as e:
        print(str(e).replace(repr(culprit), "IT"))
