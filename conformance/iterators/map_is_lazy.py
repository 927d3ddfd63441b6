# map calls its function only as items are drawn.
# level: language
# needs: builtin map, builtin next
# exercises: map_next
# since: 3.9
m = map(print, "ab")
print("made")
next(m)
