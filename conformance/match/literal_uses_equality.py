# A number pattern matches any equal value.
# level: language
# needs: floats, match
# exercises: codegen_pattern_value
# since: 3.10
for x in 1, 1.0, True, "1":
    match x:
        case 1:
            print("one")
        case _:
            print("no")
