# A starred argument written after a keyword still binds first.
# level: language
# needs:
# exercises: codegen_call_helper
# since:
def f(a, b):
    print(a, b)
f(b=1, *[2])
try:
    f(a=1, *[2])
except TypeError:
    print("TypeError")
