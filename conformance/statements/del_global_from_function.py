# A function deletes a name that it declares global.
# level: language
# needs:
# exercises: DELETE_GLOBAL
# since:
x = 1
def f():
    global x
    del x
f()
try:
    x
except NameError:
    print("NameError")
try:
    f()
except NameError:
    print("NameError")
