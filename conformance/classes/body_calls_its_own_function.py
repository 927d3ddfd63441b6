# A function in a class body is a plain function until the class exists.
# level: language
# needs:
# exercises: builtin___build_class__
# since:
class C:
    def helper(x):
        return x * 2
    value = helper(4)
    del helper
print(C.value, hasattr(C, "helper"))
