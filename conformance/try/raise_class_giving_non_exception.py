# A class whose __new__ gives a non-exception cannot be raised.
# level: language
# needs:
# exercises: do_raise
# since:
class E(Exception):
    def __new__(cls):
        return 1
try:
    raise E
except TypeError:
    print("TypeError")
