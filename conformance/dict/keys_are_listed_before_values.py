# A mapping's keys are all read before its first value.
# level: detail
# needs: functions, classes, generators, builtin dict
# exercises: dict_merge
# since: 3.9
class M:
    def keys(self):
        for key in "ab":
            print("key", key)
            yield key

    def __getitem__(self, key):
        print("value", key)


dict(M())
