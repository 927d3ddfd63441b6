# Strict zip and map name the argument whose length differs.
# level: detail
# needs:
# exercises: zip_next, map_next
# since:
for lengths in [(1, 0), (0, 1), (1, 1, 0), (1, 1, 2), (1, 1)]:
    for combine in [zip, lambda *ranges, strict: map(max, *ranges, strict=strict)]:
        try:
            print(list(combine(*map(range, lengths), strict=True)))
        except ValueError as refusal:
            print(refusal)
