# super() fails once the first parameter is deleted.
# level: language
# needs:
# exercises: super_init_without_args
# since:
class C:
    def f(self):
        del self
        return super()
try:
    C().f()
except RuntimeError:
    print("RuntimeError")
