# A mapping pattern needs its own keys only.
# level: language
# needs:
# exercises: codegen_pattern_mapping
# since:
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
