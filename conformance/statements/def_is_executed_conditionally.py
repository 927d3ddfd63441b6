# A def binds its name only when it runs.
# level: language
# needs:
# exercises: codegen_function
# since:
if 0:
    def f():
        pass
try:
    f
except NameError:
    print("NameError")
for i in 1, 2:
    def g(x=i):
        return x
print(g())
