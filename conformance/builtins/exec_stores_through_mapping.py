# exec stores and deletes through the locals' own methods.
# level: language
# needs: functions, del, classes, exceptions, builtin KeyError, builtin exec, builtin len
# exercises: STORE_NAME
# since: 3.9
class M:
    def __getitem__(self, k):
        raise KeyError
    def __setitem__(self, k, v):
        print("set", k, v)
    def __delitem__(self, k):
        print("del", k)
exec("x = len('ab'); del y", {}, M())
