# If a failing exit is suppressed, the pending return is dropped.
# level: language
# needs: functions, variadic-parameters, classes, inheritance, exceptions, with, builtin KeyError
# exercises: codegen_unwind_fblock
# since: 3.9
class Outer:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        return True
class Inner(Outer):
    def __exit__(self, *a):
        raise KeyError
def f():
    with Outer(), Inner():
        return "body"
    return "after"
print(f())
