# **rest alone copies the whole mapping.
# level: language
# needs:
# exercises: codegen_pattern_mapping
# since:
d = {1: 2}
match d:
    case {**rest}:
        print(rest, rest is d)
