# Running a class statement twice gives unrelated classes.
# level: language
# needs: functions, classes, builtin isinstance
# exercises: builtin___build_class__
# since: 3.9
def make():
    class C:
        pass
    return C
A, B = make(), make()
print(A == B, isinstance(A(), B), A.__name__ == B.__name__)
