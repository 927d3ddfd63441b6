# Overriding __setitem__ of a list leaves its __delitem__.
# level: language
# needs: functions, del, classes, inheritance, builtin list
# exercises: slot_mp_ass_subscript
# since: 3.9
class L(list):
    def __setitem__(self, i, v):
        list.__setitem__(self, i, -v)
x = L([1, 2])
x[-1] = 5
del x[0]
print(x)
