# Simple slices can change the length, and extended ones cannot.
# level: detail
# needs: exceptions, slices, builtin Exception, builtin repr, builtin slice
# exercises: list_ass_subscript
# since: 3.10
for s, v in [(slice(1, 3), "x"), (slice(3, 1), "xy"), (slice(None, None, 2), "xyz"), (slice(None, None, -2), "xyz"),
             (slice(None, None, 2), "x"), (slice(9, None), "x"), (slice(1, 2), 5), (slice(3, 1, 2), "")]:
    l = [0, 1, 2, 3, 4]
    try:
        l[s] = v
        print(l)
    except Exception as e:
        print(repr(e))
l = [0, 1, 2]
l[::-1] = l
l[1:1] = l
print(l)
