# map calls its function only as items are drawn.
# level: language
# needs:
# exercises: map_next
# since:
m = map(print, "ab")
print("made")
next(m)
