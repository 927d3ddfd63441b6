# An error of __eq__ ends a search.
# level: language
# needs:
# exercises: tuple_count_impl
# since:
class BadEq:
    def __hash__(self):
        return 1

    def __eq__(self, other):
        raise ZeroDivisionError


t = (BadEq(),)
try:
    0 in t
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    t.count(0)
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    t.index(0)
except ZeroDivisionError:
    print("ZeroDivisionError")
