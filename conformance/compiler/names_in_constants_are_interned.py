# A string constant is interned if it could be a name, even inside a tuple.
# level: detail
# needs: functions, builtin eval
# exercises: intern_constants
# since: 3.9
def load():
    return eval("'like_a_name', ('like_a_name',), 'not a name'")


a, b = load(), load()
print(a[0] is b[0], a[1][0] is b[0], a[2] is b[2])
