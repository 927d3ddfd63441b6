# **rest is a new dict of the other items.
# level: language
# needs:
# exercises: codegen_pattern_mapping
# since:
class D(dict):
    pass
d = D(a=1, b=2, c=3)
match d:
    case {"b":
        _, **rest}:
        print(rest, type(rest) is dict, d)
