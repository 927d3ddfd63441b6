# A key that is unequal to itself is found by identity.
# level: language
# needs: functions, classes
# exercises: compare_generic
# since: 3.9
class Never:
    def __hash__(self):
        return 0

    def __eq__(self, other):
        return False


k = Never()
d = {k: 1}
print(d[k], Never() in d)
