# A function made by eval sees the globals and not the given locals.
# level: language
# needs: lambda, exceptions, builtin NameError, builtin eval
# exercises: LOAD_GLOBAL
# since: 3.9
try:
    eval("(lambda: x)()", {}, {"x": 1})
except NameError:
    print("NameError")
print(eval("(lambda: x)()", {"x": 2}))
