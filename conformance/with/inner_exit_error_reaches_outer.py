# The outer manager sees an error raised by the inner one's exit.
# level: language
# needs:
# exercises: codegen_with
# since:
class Outer:
    def __enter__(self):
        pass
    def __exit__(self, t, v, tb):
        print(t is KeyError)
        return True
class Inner(Outer):
    def __exit__(self, *a):
        raise KeyError
with Outer(), Inner():
    print("body")
