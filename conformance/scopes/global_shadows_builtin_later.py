# A global defined between two calls hides the builtin.
# level: language
# needs: functions
# exercises: LOAD_GLOBAL
# since: 3.9
def f():
    return abs(-1)
print(f())
def abs(x):
    return "mine"
print(f())
