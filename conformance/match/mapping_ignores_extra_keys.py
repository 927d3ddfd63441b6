# A mapping pattern needs its own keys only.
# level: language
# needs: match
# exercises: codegen_pattern_mapping
# since: 3.10
for v in {"a":
    1, "b": 2}, {"b": 2}, []:
    match v:
        case {"a":
            x}:
            print(x)
        case {}:
            print("some mapping")
        case _:
            print("no")
