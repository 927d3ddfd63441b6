# Raising a class whose constructor fails raises that failure.
# level: language
# needs:
# exercises: do_raise
# since:
class E(Exception):
    def __init__(self, needed):
        pass
try:
    raise E
except TypeError:
    print("TypeError")
