# Changes to globals() bind and unbind names.
# level: language
# needs: del, exceptions, builtin NameError, builtin globals
# exercises: builtin_globals_impl
# since: 3.9
globals()["x"] = 1
print(x)
del globals()["x"]
try:
    x
except NameError:
    print("NameError")
