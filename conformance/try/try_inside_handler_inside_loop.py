# break unwinds a handler, a with and a finally in order.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, with, builtin KeyError, builtin RuntimeError
# exercises: codegen_unwind_fblock_stack
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        print("exit", a[0])
for i in 1, 2:
    try:
        raise KeyError
    except KeyError:
        with M():
            try:
                break
            finally:
                print("inner")
    finally:
        print("outer")
try:
    raise
except RuntimeError:
    print("RuntimeError")
