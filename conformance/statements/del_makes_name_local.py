# del alone makes a name local to its function.
# level: language
# needs:
# exercises: DELETE_FAST
# since:
x = 1
def f():
    del x
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
print(x)
