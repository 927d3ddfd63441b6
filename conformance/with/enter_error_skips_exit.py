# If __enter__ raises, __exit__ is not called.
# level: language
# needs:
# exercises: codegen_with
# since:
class M:
    def __enter__(self):
        raise KeyError
    def __exit__(self, *a):
        print("exit")
try:
    with M():
        print("body")
except KeyError:
    print("KeyError")
