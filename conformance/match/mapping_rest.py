# **rest is a new dict of the other items.
# level: language
# needs: keyword-arguments, classes, inheritance, match, builtin dict, builtin type
# exercises: codegen_pattern_mapping
# since: 3.10
class D(dict):
    pass
d = D(a=1, b=2, c=3)
match d:
    case {"b":
        _, **rest}:
        print(rest, type(rest) is dict, d)
