# hasattr gets the attribute, and lets other errors out.
# level: language
# needs: functions, classes, exceptions, builtin AttributeError, builtin KeyError, builtin hasattr
# exercises: builtin_hasattr_impl
# since: 3.9
class C:
    def __getattr__(self, n):
        print("get", n)
        raise AttributeError if n == "a" else KeyError
print(hasattr(C(), "a"))
try:
    hasattr(C(), "b")
except KeyError:
    print("KeyError")
