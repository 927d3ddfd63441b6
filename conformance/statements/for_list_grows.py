# A loop over a list sees items appended meanwhile.
# level: language
# needs:
# exercises: listiter_next
# since: 3.9
items = [1]
for item in items:
    if item < 20:
        items.append(item * 3)
print(items)
