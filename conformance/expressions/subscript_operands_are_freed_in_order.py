# Subscriptions free their temporary operands in a fixed order.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, del, classes, finalizers, slices
# exercises: STORE_SUBSCR
# since: 3.14
class T:
    def __init__(self, n):
        self.n = n
    def __del__(self):
        print(self.n, end=" ")
    def ignore(self, *a):
        pass
    __getitem__ = __setitem__ = __delitem__ = __format__ = ignore
T("container")[T("key")]
print("get")
T("container")[T("key")] = T("value")
print("set")
del T("container")[T("key")]
print("del")
T("container")[T("start"):T("stop")]
print("slice")
T("container")[T("start"):T("stop")] = T("value")
print("set slice")
