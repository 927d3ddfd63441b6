# _ matches without being bound, and may be repeated.
# level: language
# needs:
# exercises: wildcard_pattern
# since:
match 1, 2:
    case _, _:
        print("matched")
try:
    _
except NameError:
    print("NameError")
