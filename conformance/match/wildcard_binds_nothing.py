# _ matches without being bound, and may be repeated.
# level: language
# needs: exceptions, match, builtin NameError
# exercises: wildcard_pattern
# since: 3.10
match 1, 2:
    case _, _:
        print("matched")
try:
    _
except NameError:
    print("NameError")
