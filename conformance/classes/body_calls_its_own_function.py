# A function in a class body is a plain function until the class exists.
# level: language
# needs: functions, del, classes, builtin hasattr
# exercises: builtin___build_class__
# since: 3.9
class C:
    def helper(x):
        return x * 2
    value = helper(4)
    del helper
print(C.value, hasattr(C, "helper"))
