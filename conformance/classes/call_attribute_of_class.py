# A class's __call__ serves its instances, and type.__call__ constructs.
# level: language
# needs: functions, classes, builtin type
# exercises: type_call
# since: 3.9
class C:
    def __call__(self):
        return "instance"
print(C()(), C.__call__(None), type(type.__call__(C)) is C)
