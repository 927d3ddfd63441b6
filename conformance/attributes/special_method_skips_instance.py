# Operators do not look in the instance's dict.
# level: language
# needs: functions, classes, builtin int, builtin len
# exercises: lookup_maybe_method
# since: 3.9
class C:
    def __len__(self):
        return 1
c = C()
c.__len__ = int
print(len(c), c.__len__())
