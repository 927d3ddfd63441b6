# return in finally discards the exception.
# level: language
# needs: functions, exceptions, builtin KeyError, builtin RuntimeError
# exercises: codegen_unwind_fblock
# since: 3.9
def f():
    try:
        raise KeyError
    finally:
        return "swallowed"
print(f())
try:
    raise
except RuntimeError:
    print("RuntimeError")
