# The callee is evaluated before its arguments.
# level: language
# needs: exceptions, builtin AttributeError, builtin NameError
# exercises: codegen_call
# since: 3.9
try:
    missing(print("unreached"))
except NameError:
    print("NameError")
try:
    "".missing(print("unreached"))
except AttributeError:
    print("AttributeError")
