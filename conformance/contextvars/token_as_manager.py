# A token resets its variable at the end of a with block.
# level: language
# needs:
# exercises: token_exit_impl
# since:
from contextvars import ContextVar
v = ContextVar("v", default=0)
with v.set(1):
    print(v.get())
print(v.get())
