# Inside __exit__, the body's exception is the one being handled.
# level: language
# needs:
# exercises: WITH_EXCEPT_START
# since:
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        try:
            raise
        except KeyError:
            print("KeyError")
        return True
with M():
    raise KeyError
try:
    raise
except RuntimeError:
    print("RuntimeError")
