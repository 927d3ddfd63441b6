# A function made by eval sees the globals and not the given locals.
# level: language
# needs:
# exercises: LOAD_GLOBAL
# since:
try:
    eval("(lambda: x)()", {}, {"x": 1})
except NameError:
    print("NameError")
print(eval("(lambda: x)()", {"x": 2}))
