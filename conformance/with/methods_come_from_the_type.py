# An instance's own `__enter__` is ignored.
# level: language
# needs: functions, lambda, variadic-parameters, classes, with
# exercises: LOAD_SPECIAL
# since: 3.9
class Manager:
    def __enter__(self):
        return "type"
    def __exit__(self, *details):
        pass
manager = Manager()
manager.__enter__ = lambda: "instance"
with manager as value:
    print(value)
