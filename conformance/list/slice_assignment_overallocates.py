# A list that grows by a slice gets the room that resizing gives.
# level: detail
# needs: slices, builtin len
# exercises: list_ass_slice_lock_held, list_resize
# since: 3.9
items = [0]
for count in 1, 5, 20:
    items[1:1] = [0] * count
    print(len(items), items.__sizeof__())
