# A context keeps its own values, and a token undoes one change.
# level: detail
# needs: keyword-arguments, with, import contextvars
# exercises: PyContextVar_Reset
# since: 3.14
from contextvars import ContextVar, copy_context
variable = ContextVar("variable", default=0)
token = variable.set(1)
context = copy_context()
context.run(variable.set, 2)
variable.reset(token)
with variable.set(3):
    print(variable.get(), context[variable])
print(variable.get(), token.old_value)
