# A def binds its name only when it runs.
# level: language
# needs: functions, default-arguments, exceptions, builtin NameError
# exercises: codegen_function
# since: 3.9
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
