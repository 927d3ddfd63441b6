# With only one of __setitem__ and __delitem__, the other is an AttributeError.
# level: detail
# needs: functions, del, classes, exceptions, builtin AttributeError
# exercises: slot_mp_ass_subscript
# since: 3.9
class S:
    def __setitem__(self, k, v):
        pass
class D:
    def __delitem__(self, k):
        pass
try:
    del S()[0]
except AttributeError as e:
    print(e)
try:
    D()[0] = 1
except AttributeError as e:
    print(e)
