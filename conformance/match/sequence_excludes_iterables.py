# Iterators, sets and dicts do not match a sequence pattern.
# level: language
# needs: sets, match, builtin iter, builtin next
# exercises: MATCH_SEQUENCE
# since: 3.10
it = iter([1])
for v in it, {1}, {1:
    2}:
    match v:
        case [*_]:
            print("sequence")
print(next(it))
