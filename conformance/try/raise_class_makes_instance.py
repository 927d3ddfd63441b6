# Raising a class calls it with no arguments.
# level: language
# needs:
# exercises: do_raise
# since:
class E(Exception):
    def __init__(self, *a):
        print("init", a)
try:
    raise E
except E as e:
    print(type(e) is E)
