# super() without arguments needs a class around it.
# level: language
# needs:
# exercises: super_init_without_args
# since:
def f(self):
    return super()
try:
    f(1)
except RuntimeError:
    print("RuntimeError")
