# Strict zip and map name the argument whose length differs.
# level: detail
# needs: lambda, keyword-arguments, variadic-parameters, keyword-only, call-unpacking, exceptions, builtin ValueError, builtin list, builtin map, builtin max, builtin range, builtin zip
# exercises: zip_next, map_next
# since: 3.14
for lengths in [(1, 0), (0, 1), (1, 1, 0), (1, 1, 2), (1, 1)]:
    for combine in [zip, lambda *ranges, strict: map(max, *ranges, strict=strict)]:
        try:
            print(list(combine(*map(range, lengths), strict=True)))
        except ValueError as refusal:
            print(refusal)
