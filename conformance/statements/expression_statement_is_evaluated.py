# A name or an attribute alone on a line is still looked up.
# level: language
# needs:
# exercises: codegen_stmt_expr
# since:
try:
    missing
except NameError:
    print("NameError")
try:
    (1).missing
except AttributeError:
    print("AttributeError")
