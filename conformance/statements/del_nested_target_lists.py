# del goes into parenthesised and bracketed targets.
# level: language
# needs: del, exceptions, builtin NameError
# exercises: codegen_visit_stmt
# since: 3.9
a = b = c = 1
del (a, [b, (c)]), ()
try:
    a
except NameError:
    print("NameError")
try:
    b
except NameError:
    print("NameError")
try:
    c
except NameError:
    print("NameError")
