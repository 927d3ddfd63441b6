# Running a class statement twice gives unrelated classes.
# level: language
# needs:
# exercises: builtin___build_class__
# since:
def make():
    class C:
        pass
    return C
A, B = make(), make()
print(A == B, isinstance(A(), B), A.__name__ == B.__name__)
