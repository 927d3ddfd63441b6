# The attributes of a code object cannot be assigned.
# level: language
# needs: functions, exceptions, code-objects, builtin AttributeError
# exercises: code_memberlist
# since: 3.9
def f():
    pass
try:
    f.__code__.co_name = "g"
except AttributeError:
    print("AttributeError")
