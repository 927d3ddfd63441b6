# The attributes of a code object cannot be assigned.
# level: language
# needs:
# exercises: code_memberlist
# since:
def f():
    pass
try:
    f.__code__.co_name = "g"
except AttributeError:
    print("AttributeError")
