# A value being returned is kept while loops, handlers, with and finally are left.
# level: detail
# needs: functions, variadic-parameters, classes, exceptions, with, builtin KeyError, builtin locals
# exercises: codegen_return
# since: 3.9
class Manager:
    def __enter__(self): pass
    def __exit__(self, *details): print("exit", details)


def f(value):
    try:
        with Manager():
            for _ in "a":
                try:
                    raise KeyError
                except KeyError as error:
                    return [value]
    finally:
        print("finally", "error" in locals())


print(f(1))
