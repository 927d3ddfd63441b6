# The result of keys() must be iterable.
# level: detail
# needs:
# exercises: dict_merge
# since:
class M:
    def keys(self):
        return 1


try:
    dict(M())
except TypeError as e:
    print(e)
