# The outer manager sees an error raised by the inner one's exit.
# level: language
# needs: functions, variadic-parameters, classes, inheritance, exceptions, with, builtin KeyError
# exercises: codegen_with
# since: 3.9
class Outer:
    def __enter__(self):
        pass
    def __exit__(self, t, v, tb):
        print(t is KeyError)
        return True
class Inner(Outer):
    def __exit__(self, *a):
        raise KeyError
with Outer(), Inner():
    print("body")
