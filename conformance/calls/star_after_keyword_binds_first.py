# A starred argument written after a keyword still binds first.
# level: language
# needs: functions, keyword-arguments, call-unpacking, exceptions, builtin TypeError
# exercises: codegen_call_helper
# since: 3.9
def f(a, b):
    print(a, b)
f(b=1, *[2])
try:
    f(a=1, *[2])
except TypeError:
    print("TypeError")
