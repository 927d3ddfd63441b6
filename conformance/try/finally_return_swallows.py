# return in finally discards the exception.
# level: language
# needs:
# exercises: codegen_unwind_fblock
# since:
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
