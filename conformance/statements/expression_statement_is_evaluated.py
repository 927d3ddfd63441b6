# A name or an attribute alone on a line is still looked up.
# level: language
# needs: exceptions, builtin AttributeError, builtin NameError
# exercises: codegen_stmt_expr
# since: 3.9
try:
    missing
except NameError:
    print("NameError")
try:
    (1).missing
except AttributeError:
    print("AttributeError")
