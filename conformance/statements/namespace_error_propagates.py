# Only KeyError from the locals lets a lookup go on to the globals.
# level: detail
# needs:
# exercises: LOAD_NAME
# since:
class M:
    def __getitem__(self, k):
        raise ValueError(k)
try:
    eval("len", {}, M())
except ValueError as e:
    print(e)
