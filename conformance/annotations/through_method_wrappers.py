# classmethod and staticmethod show their function's annotations.
# level: language
# needs: functions, annotations, builtin classmethod, builtin staticmethod
# exercises: cm_get___annotations__
# since: 3.10
def f(a: 1):
    pass
print(classmethod(f).__annotations__, staticmethod(f).__annotations__)
