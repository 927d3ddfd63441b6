# classmethod and staticmethod show their function's annotations.
# level: language
# needs:
# exercises: cm_get___annotations__
# since:
def f(a: 1):
    pass
print(classmethod(f).__annotations__, staticmethod(f).__annotations__)
