# super() without arguments needs a first parameter.
# level: language
# needs:
# exercises: super_init_without_args
# since:
class C:
    def f():
        return super()
try:
    C.f()
except RuntimeError:
    print("RuntimeError")
