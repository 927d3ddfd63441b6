# Literal patterns compare with `==`, and the three singletons with `is`.
# level: language
# needs: floats, complex, bytes, match
# exercises: codegen_pattern_value, codegen_pattern_singleton
# since: 3.10
for subject in 1, 1.0, True, None, "a", b"a", -2, 1 + 2j, 0:
    match subject:
        case True: print("True")
        case None: print("None")
        case 1: print("one")
        case "a" | b"a": print("text")
        case -2 | 1 + 2j: print("number")
        case _: print("other")
