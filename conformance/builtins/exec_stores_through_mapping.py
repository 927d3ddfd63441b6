# exec stores and deletes through the locals' own methods.
# level: language
# needs:
# exercises: STORE_NAME
# since:
class M:
    def __getitem__(self, k):
        raise KeyError
    def __setitem__(self, k, v):
        print("set", k, v)
    def __delitem__(self, k):
        print("del", k)
exec("x = len('ab'); del y", {}, M())
