# A mapping pattern ignores extra keys, or collects them.
# level: language
# needs: match
# exercises: codegen_pattern_mapping
# since: 3.10
for subject in {"a": 1, "b": 2, 3: 4}, {"b": 0}, []:
    match subject:
        case {"a": a, **rest}: print(a, rest)
        case {}: print("some mapping")
        case _: print("no mapping")
