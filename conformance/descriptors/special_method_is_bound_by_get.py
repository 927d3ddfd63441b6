# A special method can be any descriptor.
# level: language
# needs: functions, decorators, classes, builtin property
# exercises: lookup_maybe_method
# since: 3.9
class C:
    @property
    def __getitem__(self):
        return "abc".__getitem__
print(C()[1])
