# An assignment expression that is skipped binds nothing.
# level: language
# needs:
# exercises: codegen_boolop
# since:
def f():
    0 and (x := 1)
    return x
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
