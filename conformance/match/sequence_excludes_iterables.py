# Iterators, sets and dicts do not match a sequence pattern.
# level: language
# needs:
# exercises: MATCH_SEQUENCE
# since:
it = iter([1])
for v in it, {1}, {1:
    2}:
    match v:
        case [*_]:
            print("sequence")
print(next(it))
