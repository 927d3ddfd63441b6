# A token restores the value from before its set, once.
# level: language
# needs:
# exercises: PyContextVar_Reset
# since:
from contextvars import ContextVar
v = ContextVar("v")
first, second = v.set(1), v.set(2)
v.reset(second)
print(v.get(), second.old_value, first.old_value is first.MISSING, first.var is v)
try:
    v.reset(second)
except RuntimeError:
    print("RuntimeError")
v.reset(first)
try:
    v.get()
except LookupError:
    print("LookupError")
