# An exception from __exit__ has the body's as its context.
# level: language
# needs:
# exercises: WITH_EXCEPT_START
# since:
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        raise ValueError
try:
    with M():
        raise KeyError
except ValueError as e:
    print(type(e.__context__) is KeyError)
