# A true result of `__exit__` swallows the exception.
# level: language
# needs: functions, classes, exceptions, with, builtin KeyError
# exercises: WITH_EXCEPT_START
# since: 3.9
class Manager:
    def __enter__(self):
        pass
    def __exit__(self, kind, error, traceback):
        print(kind.__name__, error, traceback.tb_lineno)
        return [0]
with Manager():
    raise KeyError(1)
print("after")
