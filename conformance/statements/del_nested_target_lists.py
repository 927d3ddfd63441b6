# del goes into parenthesised and bracketed targets.
# level: language
# needs:
# exercises: codegen_visit_stmt
# since:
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
