# The last alternative may match anything.
# level: language
# needs: match
# exercises: codegen_pattern_or
# since: 3.10
for v in [5], 6:
    match v:
        case [x] | x:
            print(x)
