# The callee is evaluated before its arguments.
# level: language
# needs:
# exercises: codegen_call
# since:
try:
    missing(print("unreached"))
except NameError:
    print("NameError")
try:
    "".missing(print("unreached"))
except AttributeError:
    print("AttributeError")
