# An attribute assignment frees its temporary operands in a fixed order.
# level: detail
# needs: functions, classes, finalizers
# exercises: STORE_ATTR
# since: 3.14
class T:
    def __init__(self, n):
        self.__dict__["n"] = n
    def __del__(self):
        print(self.n)
    def __setattr__(self, n, v):
        pass
T("owner").x = T("value")
