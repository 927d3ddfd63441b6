# A str subclass works as a keyword's name.
# level: language
# needs: functions, call-unpacking, classes, inheritance, builtin str
# exercises: initialize_locals
# since: 3.9
class S(str):
    pass
def f(a):
    print(a)
f(**{S("a"): 1})
