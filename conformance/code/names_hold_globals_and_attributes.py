# co_names holds the global and attribute names that the code uses.
# level: language
# needs: functions, code-objects, builtin sorted
# exercises: code_memberlist
# since: 3.9
def f(a):
    return b.c + a
print(sorted(f.__code__.co_names))
