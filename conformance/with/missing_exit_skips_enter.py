# Without __exit__, __enter__ is not called.
# level: language
# needs:
# exercises: LOAD_SPECIAL
# since:
class M:
    def __enter__(self):
        print("enter")
try:
    with M():
        pass
except TypeError:
    print("TypeError")
