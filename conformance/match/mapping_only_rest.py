# **rest alone copies the whole mapping.
# level: language
# needs: match
# exercises: codegen_pattern_mapping
# since: 3.10
d = {1: 2}
match d:
    case {**rest}:
        print(rest, rest is d)
