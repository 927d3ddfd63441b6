# `__exit__` is told of no exception on `return`.
# level: language
# needs: functions, variadic-parameters, classes, with
# exercises: codegen_unwind_fblock
# since: 3.9
class Manager:
    def __enter__(self):
        pass
    def __exit__(self, *details):
        print(details)
def f():
    with Manager():
        return "value"
print(f())
