# Changes to globals() bind and unbind names.
# level: language
# needs:
# exercises: builtin_globals_impl
# since:
globals()["x"] = 1
print(x)
del globals()["x"]
try:
    x
except NameError:
    print("NameError")
