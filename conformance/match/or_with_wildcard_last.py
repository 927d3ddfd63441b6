# The last alternative may match anything.
# level: language
# needs:
# exercises: codegen_pattern_or
# since:
for v in [5], 6:
    match v:
        case [x] | x:
            print(x)
