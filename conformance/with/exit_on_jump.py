# `__exit__` is told of no exception on `return`.
# level: language
# needs:
# exercises: codegen_unwind_fblock
# since:
class Manager:
    def __enter__(self):
        pass
    def __exit__(self, *details):
        print(details)
def f():
    with Manager():
        return "value"
print(f())
