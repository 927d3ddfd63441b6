# An instance's own `__enter__` is ignored.
# level: language
# needs:
# exercises: LOAD_SPECIAL
# since:
class Manager:
    def __enter__(self):
        return "type"
    def __exit__(self, *details):
        pass
manager = Manager()
manager.__enter__ = lambda: "instance"
with manager as value:
    print(value)
