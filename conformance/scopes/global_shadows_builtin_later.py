# A global defined between two calls hides the builtin.
# level: language
# needs:
# exercises: LOAD_GLOBAL
# since:
def f():
    return abs(-1)
print(f())
def abs(x):
    return "mine"
print(f())
