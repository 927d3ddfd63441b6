# Operators read a subclass's members without its __contains__.
# level: language
# needs:
# exercises: set_intersection
# since:
class S(set):
    def __contains__(self, x):
        return True


print(1 in S(), len({1} & S()), {1} <= S())
